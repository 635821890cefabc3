//! The framework's modules that are written in Rust.

mod aes256;
mod codecs;
mod host;
mod json;
mod json_writer;
mod lpack;
mod xxtea;

use lua::Native;

pub type Functions = &'static [(&'static str, Native)];

pub const MODULES: [(&str, Functions); 4] = [
    ("moonlens.codecs", codecs::FUNCTIONS),
    ("moonlens.host", host::FUNCTIONS),
    ("moonlens.lpack", lpack::FUNCTIONS),
    ("moonlens.studio.host", bindings::STUDIO_FUNCTIONS),
];
