//! `cc.SpriteBatchNode`.

use engine::assets::TextureId;
use engine::nodes::label::Label;
use engine::nodes::sprite::SpriteBatchNode;

use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[BATCH, BATCH_STOCK];

const BATCH: Class = class! { "cc.SpriteBatchNode": "cc.Node", |cx, this: Node| {
    static create(file: Name, _capacity: Option<u32>) => {
        let texture = cx.engine().load_texture(&file)?;
        create_batch(cx, texture)?
    };
    static createWithTexture(texture: TextureId, _capacity: Option<u32>) =>
        create_batch(cx, texture)?;
    fn getTexture() => {
        let node = cx.get(this)?;
        let own = node.state::<SpriteBatchNode>().map(|batch| batch.texture);
        own.or_else(|| node.state::<Label>()?.style().texture())
    };
    fn setTexture(texture: TextureId) => set_batch_texture(cx, this, texture)?;
    fn getDescendants() => Objects(cx.engine().subtree(this).skip(1).collect());
    fn removeChildAtIndex(index: u32, cleanup: bool) =>
        remove_child_at(cx, this, index as usize, cleanup)?;
    // There is room for any number of sprites.
    fn increaseAtlasCapacity() => ();
    fn reserveCapacity(_capacity: u32) => ();
}};

const BATCH_STOCK: Class = class! { "cc.SpriteBatchNode" in [Cocos3], |cx, this: Node| {
    static new() => {
        let texture = cx.engine().white_texture()?;
        create_batch(cx, texture)?
    };
    fn initWithFile(file: Name, _capacity: Option<u32>) => {
        let texture = cx.engine().load_texture(&file)?;
        set_batch_texture(cx, this, texture).map(|()| true)?
    };
    fn initWithTexture(texture: TextureId, _capacity: Option<u32>) =>
        set_batch_texture(cx, this, texture).map(|()| true)?;
}};

fn create_batch(cx: &mut Cx, texture: TextureId) -> Result<NodeId, EngineError> {
    let batch = SpriteBatchNode { texture, blend: cx.engine().blend_for(texture) };
    cx.engine().create("cc.SpriteBatchNode", Node::new(batch))
}

pub fn remove_child_at(
    cx: &mut Cx,
    batch: NodeId,
    index: usize,
    cleanup: bool,
) -> Result<Operation, EngineError> {
    let child = cx.engine().children(batch).nth(index);
    let child = child.ok_or(EngineError::Assertion("Invalid index"))?;
    Ok(cx.engine().remove_from_parent(child, cleanup))
}

/// In quick, a label in a bitmap font is a batch too. So is a tile layer.
fn set_batch_texture(cx: &mut Cx, id: NodeId, texture: TextureId) -> Result<(), Fault> {
    if cx.engine().state::<Label>(id).is_some() {
        return Ok(Label::set_texture(cx.engine(), id, texture)?);
    }
    SpriteBatchNode::set_texture(cx.engine(), id, texture)
        .ok_or_else(|| Fault::Unsupported("cc.TMXLayer:setTexture".into()))
}
