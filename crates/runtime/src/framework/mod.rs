//! The Lua frameworks that programs stand on: `class`, `display`, `cc.ui` and the rest.
//!
//! As in the original they are Lua source, under `framework/`, so that a learner can step into them.
//! `modules` embeds that source and says what a dialect means by each module name. `natives` are
//! the few modules that Lua cannot well provide itself. `resolver` chooses between all of these and
//! the project's own files, which `project_modules` finds.
//!
//! A run starts by requiring [`BOOT_MODULE`], and then [`SETUP_MODULE`] unless the project has a
//! whole framework of its own. The first gives the function that runs the compiled main file.

mod bundles;
mod modules;
mod natives;
mod project_modules;
mod resolver;

pub use bundles::serials_made;
pub use modules::{module_names, source};
pub use project_modules::names_of;
pub use resolver::{
    Located, framework_modules, has_whole_framework, install, locate, prefer_project,
};

pub const BOOT_MODULE: &str = "moonlens.boot";
pub const SETUP_MODULE: &str = "moonlens.setup";
