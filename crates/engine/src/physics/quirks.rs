//! How physics differs between versions. quick has Chipmunk 6, and 3.17 has Chipmunk 7.

use super::debug_draw::Style;
use crate::Color;

/// One version's physics, wherever another version's differs.
#[derive(Debug)]
pub struct PhysicsQuirks {
    /// A world is a node that steps by 1/60 s once it is started, and bodies lead their nodes.
    pub world_is_node: bool,
    /// A body is in its scene's world while its node is running, and not whenever it is under it.
    pub bodies_join_on_enter: bool,
    /// The director steps the running scene's world, even while it is paused. Otherwise, that is
    /// the scene's own update.
    pub director_steps_world: bool,
    /// A body stands at the middle of its node's content, and learns of the node's changes only at
    /// the next step. Otherwise, it stands at the node's position and follows every setter.
    pub body_is_component: bool,
    /// A force acts for one step. Otherwise, it acts until it is reset.
    pub forces_last_one_step: bool,
    /// A force or an impulse, and the point where it acts, turn with the body.
    pub pushes_turn_with_body: bool,
    /// A body that is not dynamic can be given a velocity.
    pub static_bodies_move: bool,
    /// Two bodies of infinite mass have their contacts reported.
    pub immovable_bodies_meet: bool,
    /// Shapes are all of one class. They have layers and collision types instead of masks, and any
    /// shared group parts them.
    pub filters_by_layers: bool,
    /// A joint measures its bodies at the first step, and not when it is made.
    pub joints_wait_for_step: bool,
    /// How much of a joint's error is undone in 1/60 s.
    pub joint_correction: f32,
    /// A body's own damping also acts in a step that a script asks for.
    pub damps_manual_steps: bool,
    /// A box gives its height as its width, and its width as its height.
    pub box_size_is_swapped: bool,
    /// What stands for a mass or a limit without end.
    pub infinity: f32,
    pub(super) debug_style: Style,
}

const RED: Color = Color::rgb(255, 0, 0);
const GREEN: Color = Color::rgb(0, 255, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

pub const QUICK2: PhysicsQuirks = PhysicsQuirks {
    world_is_node: true,
    bodies_join_on_enter: false,
    director_steps_world: false,
    body_is_component: false,
    forces_last_one_step: false,
    pushes_turn_with_body: false,
    static_bodies_move: false,
    immovable_bodies_meet: false,
    filters_by_layers: true,
    joints_wait_for_step: false,
    joint_correction: 0.1,
    damps_manual_steps: false,
    box_size_is_swapped: false,
    infinity: f32::INFINITY,
    debug_style: Style {
        fill: RED.with_alpha(127),
        static_fill: Color::rgb(127, 127, 127).with_alpha(127),
        sensor_fill: None,
        outline: None,
        link: GREEN.with_alpha(127),
        anchor: GREEN.with_alpha(127),
        contact: None,
        ignores_parent: false,
    },
};

pub const QUICK3: PhysicsQuirks = PhysicsQuirks {
    world_is_node: false,
    bodies_join_on_enter: false,
    director_steps_world: false,
    body_is_component: false,
    forces_last_one_step: false,
    pushes_turn_with_body: false,
    static_bodies_move: false,
    immovable_bodies_meet: false,
    filters_by_layers: false,
    joints_wait_for_step: false,
    joint_correction: 0.1,
    damps_manual_steps: true,
    box_size_is_swapped: false,
    infinity: f32::INFINITY,
    debug_style: Style {
        fill: RED.with_alpha(76),
        static_fill: RED.with_alpha(76),
        sensor_fill: None,
        outline: Some(RED),
        link: BLUE,
        anchor: GREEN,
        contact: None,
        ignores_parent: false,
    },
};

pub const COCOS3: PhysicsQuirks = PhysicsQuirks {
    world_is_node: false,
    bodies_join_on_enter: true,
    director_steps_world: true,
    body_is_component: true,
    forces_last_one_step: true,
    pushes_turn_with_body: true,
    static_bodies_move: true,
    immovable_bodies_meet: true,
    filters_by_layers: false,
    joints_wait_for_step: true,
    joint_correction: 0.15,
    damps_manual_steps: false,
    box_size_is_swapped: true,
    infinity: f32::MAX,
    debug_style: Style {
        fill: Color::rgb(191, 0, 0).with_alpha(76),
        static_fill: Color::rgb(191, 0, 0).with_alpha(76),
        sensor_fill: Some(Color::WHITE.with_alpha(76)),
        outline: Some(RED),
        link: Color::rgb(0, 191, 0),
        anchor: Color::rgb(0, 191, 0),
        contact: Some(BLUE),
        ignores_parent: true,
    },
};
