//! The engine's classes and functions, a file to a subject.

mod actions;
mod animation;
mod armature;
mod c_numbers;
mod camera;
mod ccui;
pub(super) mod cocoa;
mod components;
mod controls;
mod device;
mod director;
mod effects;
mod events;
mod globals;
mod layer;
mod network;
mod node;
mod old_widgets;
mod parallax;
mod particles;
mod physics;
mod progress;
mod quick;
mod quick2;
mod scheduler;
mod search;
mod sound;
mod studio;
mod tile_map;
mod transitions;
mod tree;
mod user_default;
mod view;
mod visual;

pub use old_widgets::{OLD_WIDGETS, old_widget_classes};
pub use quick::find_script_dispatcher;
pub use studio::STUDIO_FUNCTIONS;

use lua::Machine;

use self::controls::{menu, scroll_view};
use super::class::Class;

/// Every declaration. Where two give a class the same member, the later one holds.
pub(super) fn classes() -> impl Iterator<Item = &'static Class> {
    const CLASSES: &[&[Class]] = &[
        &[node::REF, node::NODE, node::TRANSFORM, tree::TREE, tree::ARRIVAL],
        quick::CLASSES,
        &[node::NODE_3, node::NODE_STOCK, layer::SCENE_STOCK, layer::LAYER_STOCK],
        &[layer::SCENE_BASE_3, layer::SCENE, layer::LAYER, layer::LAYER_INPUT],
        &[layer::MULTIPLEX, layer::MULTIPLEX_STOCK, scroll_view::SCROLL_VIEW],
        camera::CLASSES,
        components::CLASSES,
        menu::CLASSES,
        director::CLASSES,
        scheduler::CLASSES,
        view::CLASSES,
        device::CLASSES,
        animation::CLASSES,
        particles::CLASSES,
        &[parallax::PARALLAX],
        progress::CLASSES,
        sound::CLASSES,
        transitions::CLASSES,
        old_widgets::CLASSES,
        quick2::CLASSES,
        &[search::NODE],
        network::CLASSES,
        &[user_default::USER_DEFAULT],
    ];
    CLASSES
        .iter()
        .chain(events::CLASSES)
        .chain(actions::CLASSES)
        .chain(visual::CLASSES)
        .chain(tile_map::CLASSES)
        .chain(armature::CLASSES)
        .chain(controls::CLASSES)
        .chain(effects::CLASSES)
        .chain(studio::CLASSES)
        .chain(cocoa::CLASSES)
        .chain(ccui::CLASSES)
        .chain(physics::CLASSES)
        .copied()
        .flatten()
}

/// Installs what belongs to no class: free functions and constants.
pub(super) fn install_functions(lua: &mut Machine) {
    globals::install(lua);
}
