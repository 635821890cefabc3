//! Every Rust integration test, in one binary because each binary costs a link.

mod armatures;
mod assets;
mod assist;
mod display;
mod engine;
mod hints;
mod import;
mod lens;
mod lessons;
mod link;
mod lua;
mod marking;
mod modules;
mod naming;
mod navigation;
mod nodes;
mod physics;
mod programs;
mod sound;
mod support;
mod tile_maps;
