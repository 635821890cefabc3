//! A scene's default `cc.Camera`. It is a node, but the stage is not seen through it.

use engine::nodes::scene::default_camera;
use engine::systems::actions::ActionId;

use super::node::TRANSFORM;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    CAMERA,
    CAMERA_STOCK,
    TRANSFORM.also_for(CAMERA.names, &[Generation::Quick3, Generation::Cocos3]).ignored(FIXED_VIEW),
];

const FIXED_VIEW: &str = "the view does not follow the camera, so move a layer instead";

const CAMERA: Class = class! { "cc.Camera": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    #[partly_ignored(FIXED_VIEW)]
    fn runAction(action: ActionId) => cx.engine().run_action(this, action).map(|()| action)?;
}};

const CAMERA_STOCK: Class = class! { "cc.Camera" in [Cocos3], |cx, this: Node| {
    static getDefaultCamera() =>
        cx.engine().running_scene().and_then(|scene| default_camera(cx.engine(), scene));
}};
