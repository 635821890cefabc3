pub mod directives;
pub mod disk;
pub mod stage;
