//! `cc.ParallaxNode`.

use engine::nodes::parallax::{Parallax, ParallaxNode};

use crate::prelude::*;

pub const PARALLAX: Class = class! { "cc.ParallaxNode": "cc.Node", |cx, this: Node| {
    static create() => ParallaxNode::create(cx.engine())?;
    fn addChild(child: NodeId, z: i32, ratio: Point, offset: Point) =>
        ParallaxNode::add_child(cx.engine(), this, child, z, Parallax { ratio, offset })?;
}};
