pub mod directives;
pub mod disk;
