fn main() {
    // The framework is embedded by folder, so Cargo must also notice files that are added.
    println!("cargo::rerun-if-changed=../../framework");
}
