//! Particle systems, the ready-made ones, and `cc.ParticleBatchNode`.

use engine::assets::{SpriteFrame, SpriteFrameId, TextureId};
use engine::display::BlendFunc;
use engine::nodes::particles::{
    Mode, ParticleBatchNode, ParticleSystem, PositionType, Preset, Quantity, Settings, Spread,
};
use formats::Plist;
use glam::Vec4;

use super::visual::sprite::or_white;
use super::visual::sprite_batch::remove_child_at;
use super::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    MAKERS,
    SYSTEM,
    INITIALIZERS,
    STOCK,
    QUANTITIES,
    COLORS,
    QUAD,
    READY_MADE,
    BATCH,
    BATCH_STOCK,
];

/// How many particles an emitter has room for when nothing says.
const DEFAULT_CAPACITY: usize = 150;

/// In the order of `cc.POSITION_TYPE_FREE` and the rest.
const POSITION_TYPES: [PositionType; 3] =
    [PositionType::Free, PositionType::Relative, PositionType::Grouped];

const MAKERS: Class = class! { "cc.ParticleSystem" | "cc.ParticleSystemQuad", |cx, this: Node| {
    static create() => create_blank(cx, DEFAULT_CAPACITY)?;
    static create(list: Plist) => {
        let id = create_blank(cx, 0)?;
        ParticleSystem::read_plist(cx.engine(), id, &list, "").map(|()| id)?
    };
    static create(file: String) => {
        let class = cx.class();
        ParticleSystem::load(cx.engine(), class, &file)?
    };
    static createWithTotalParticles(capacity: u32) => create_blank(cx, capacity as usize)?;
}};

const SYSTEM: Class = class! { "cc.ParticleSystem": "cc.Node", |cx, this: Node| {
    fn stopSystem | stop() => emitter(cx, this)?.stop();
    fn resetSystem | start() => ParticleSystem::reset(cx.engine(), this);
    fn isActive() => emitter(cx, this)?.is_active();
    fn isFull() => emitter(cx, this)?.is_full();
    fn addParticle() => ParticleSystem::add_particle(cx.engine(), this);
    override update(dt: f32) => ParticleSystem::update(cx.engine(), this, dt).unwrap_or_default();
    fn updateWithNoTime() => ParticleSystem::update(cx.engine(), this, 0.0).unwrap_or_default();
    fn getParticleCount() => emitter(cx, this)?.count();
    fn getTotalParticles() => emitter(cx, this)?.capacity();
    fn setTotalParticles(capacity: u32) =>
        ParticleSystem::set_capacity(cx.engine(), this, capacity as usize)?;
    fn isAutoRemoveOnFinish() => emitter(cx, this)?.removes_itself;
    fn setAutoRemoveOnFinish(on: bool) => emitter(cx, this)?.removes_itself = on;

    fn getTexture() => emitter(cx, this)?.picture().map(|picture| picture.texture);
    fn setTexture(texture: TextureId) => set_picture(cx, this, texture, None);
    fn isBlendAdditive() => emitter(cx, this)?.blend == BlendFunc::ADDITIVE;
    fn setBlendAdditive(on: bool) => _ = ParticleSystem::set_additive(cx.engine(), this, on);
    fn getBatchNode() => {
        let parent = cx.engine().parent(this);
        parent.filter(|&parent| batch(cx, parent).is_ok())
    };

    fn getDuration() => settings(cx, this)?.duration;
    fn setDuration(seconds: f32) => settings(cx, this)?.duration = seconds;
    fn getEmissionRate() => settings(cx, this)?.emission_rate;
    fn setEmissionRate(rate: f32) => settings(cx, this)?.emission_rate = rate;
    fn getSourcePosition() => settings(cx, this)?.source.base;
    fn setSourcePosition(point: Point) => settings(cx, this)?.source.base = point;
    fn getPosVar() => settings(cx, this)?.source.variance;
    fn setPosVar(variance: Point) => settings(cx, this)?.source.variance = variance;
    fn getPositionType() => settings(cx, this)?.position_type as i32;
    fn setPositionType(kind: u32) => settings(cx, this)?.position_type =
        POSITION_TYPES.get(kind as usize).copied().unwrap_or(PositionType::Grouped);
    fn getEmitterMode() => settings(cx, this)?.mode as i32;
    fn setEmitterMode(mode: i32) =>
        settings(cx, this)?.mode = if mode == 0 { Mode::Gravity } else { Mode::Radius };
    fn getGravity() => in_mode(cx, this, Some(Mode::Gravity))?.gravity;
    fn setGravity(pull: Point) => in_mode(cx, this, Some(Mode::Gravity))?.gravity = pull;
    fn getRotationIsDir() => in_mode(cx, this, Some(Mode::Gravity))?.rotation_is_direction;
    fn setRotationIsDir(on: bool) =>
        in_mode(cx, this, Some(Mode::Gravity))?.rotation_is_direction = on;
}};

const INITIALIZERS: Class = class! { "cc.ParticleSystem" in [Quick2, Cocos3], |cx, this: Node| {
    fn initWithFile(file: Name) => ParticleSystem::read_file(cx.engine(), this, &file)?;
    fn initWithTotalParticles(capacity: u32) => init(cx, this, capacity as usize).map(|()| true)?;
}};

const STOCK: Class = class! { "cc.ParticleSystem" in [Cocos3], |cx, this: Node| {
    static getAllParticleSystems() => ParticleSystem::running(cx.engine());
    fn initWithDictionary(list: Plist, folder: Option<Name>) => {
        let folder = folder.as_deref().unwrap_or_default();
        ParticleSystem::read_plist(cx.engine(), this, &list, folder).map(|()| true)?
    };
    fn getResourceFile() => emitter(cx, this)?.file().map_or(String::new(), |it| format!("/{it}"));
    fn isSourcePositionCompatible() => !emitter(cx, this)?.file_moves_source;
    fn setSourcePositionCompatible(on: bool) => emitter(cx, this)?.file_moves_source = !on;

    fn pauseEmissions() => emitter(cx, this)?.paused = true;
    fn resumeEmissions() => emitter(cx, this)?.paused = false;
    fn isPaused() => emitter(cx, this)?.paused;
    fn addParticles(count: u32) =>
        _ = (0..count).all(|_| ParticleSystem::add_particle(cx.engine(), this));
}};

/// Declares a getter and a setter for the base of each quantity, and for its variance.
macro_rules! quantities {
    ($($quantity:ident: $get:ident $set:ident $get_variance:ident $set_variance:ident;)*) => {
        class! { "cc.ParticleSystem", |cx, this: Node| {$(
            fn $get() => spread(cx, this, Quantity::$quantity)?.base;
            fn $set(value: f32) => spread(cx, this, Quantity::$quantity)?.base = value;
            fn $get_variance() => spread(cx, this, Quantity::$quantity)?.variance;
            fn $set_variance(value: f32) => spread(cx, this, Quantity::$quantity)?.variance = value;
        )*}}
    };
}

const QUANTITIES: Class = quantities! {
    Life: getLife setLife getLifeVar setLifeVar;
    Angle: getAngle setAngle getAngleVar setAngleVar;
    StartSize: getStartSize setStartSize getStartSizeVar setStartSizeVar;
    EndSize: getEndSize setEndSize getEndSizeVar setEndSizeVar;
    StartSpin: getStartSpin setStartSpin getStartSpinVar setStartSpinVar;
    EndSpin: getEndSpin setEndSpin getEndSpinVar setEndSpinVar;
    Speed: getSpeed setSpeed getSpeedVar setSpeedVar;
    RadialAccel: getRadialAccel setRadialAccel getRadialAccelVar setRadialAccelVar;
    TangentialAccel:
        getTangentialAccel setTangentialAccel getTangentialAccelVar setTangentialAccelVar;
    StartRadius: getStartRadius setStartRadius getStartRadiusVar setStartRadiusVar;
    EndRadius: getEndRadius setEndRadius getEndRadiusVar setEndRadiusVar;
    RotatePerSecond:
        getRotatePerSecond setRotatePerSecond getRotatePerSecondVar setRotatePerSecondVar;
};

const COLORS: Class = class! { "cc.ParticleSystem", |cx, this: Node| {
    fn getStartColor() => ColorF(settings(cx, this)?.start_color.base.into());
    fn getStartColorVar() => ColorF(settings(cx, this)?.start_color.variance.into());
    fn getEndColor() => ColorF(settings(cx, this)?.end_color.base.into());
    fn getEndColorVar() => ColorF(settings(cx, this)?.end_color.variance.into());
    fn setStartColor(to: ColorF) => settings(cx, this)?.start_color.base = Vec4::from(to.0);
    fn setStartColorVar(to: ColorF) => settings(cx, this)?.start_color.variance = Vec4::from(to.0);
    fn setEndColor(to: ColorF) => settings(cx, this)?.end_color.base = Vec4::from(to.0);
    fn setEndColorVar(to: ColorF) => settings(cx, this)?.end_color.variance = Vec4::from(to.0);
}};

const QUAD: Class = class! { "cc.ParticleSystemQuad": "cc.ParticleSystem", |cx, this: Node| {
    fn setTextureWithRect(texture: TextureId, rect: Rect) =>
        set_picture(cx, this, texture, Some(rect));
    fn setDisplayFrame(frame: SpriteFrameId) => {
        let SpriteFrame { texture, region } = *cx.get(frame)?;
        let rect = cx.engine().quirks.particle_frame_keeps_its_rect.then_some(region.rect);
        set_picture(cx, this, texture, rect)
    };
}};

const READY_MADE: Class = class! {
    "cc.ParticleFire" | "cc.ParticleFireworks" | "cc.ParticleSun" | "cc.ParticleGalaxy"
    | "cc.ParticleFlower" | "cc.ParticleMeteor" | "cc.ParticleSpiral" | "cc.ParticleExplosion"
    | "cc.ParticleSmoke" | "cc.ParticleSnow" | "cc.ParticleRain": "cc.ParticleSystemQuad",
    |cx, this: Node| {
        static create() => create_preset(cx, None)?;
        static createWithTotalParticles(total: u32) => create_preset(cx, Some(total as usize))?;
    }
};

const BATCH: Class = class! { "cc.ParticleBatchNode": "cc.Node", |cx, this: Node| {
    static create(file: String, _capacity: Option<u32>) => {
        let texture = cx.engine().load_texture(&file)?;
        create_batch(cx, texture)?
    };
    static createWithTexture(texture: OrNil<TextureId>, _capacity: Option<u32>) => {
        let texture = or_white(cx, texture.0)?;
        create_batch(cx, texture)?
    };
    fn getTexture() => batch(cx, this)?.texture;
    fn setTexture(texture: TextureId) => set_batch_texture(cx, this, texture)?;
    fn removeChildAtIndex(index: u32, cleanup: bool) =>
        remove_child_at(cx, this, index as usize, cleanup)?;
}};

const BATCH_STOCK: Class = class! { "cc.ParticleBatchNode" in [Cocos3], |cx, this: Node| {
    static new() => {
        let texture = cx.engine().white_texture()?;
        create_batch(cx, texture)?
    };
    fn initWithFile(file: Name, _capacity: u32) => {
        let texture = cx.engine().load_texture(&file)?;
        set_batch_texture(cx, this, texture).map(|()| true)?
    };
    fn initWithTexture(texture: TextureId, _capacity: u32) =>
        set_batch_texture(cx, this, texture).map(|()| true)?;
}};

fn create_blank(cx: &mut Cx, capacity: usize) -> Result<NodeId, EngineError> {
    let class = cx.class();
    ParticleSystem::create(cx.engine(), class, capacity)
}

fn create_preset(cx: &mut Cx, capacity: Option<usize>) -> Result<NodeId, Fault> {
    let preset = Preset::of_class(cx.class()).ok_or(Fault::Mismatch)?;
    let id = create_blank(cx, 0)?;
    preset.apply(cx.engine(), id, capacity.unwrap_or(preset.capacity))?;
    Ok(id)
}

/// A ready-made emitter goes back to its own settings.
fn init(cx: &mut Cx, id: NodeId, capacity: usize) -> Result<(), EngineError> {
    let engine = cx.engine();
    match engine.objects.class(id).and_then(Preset::of_class) {
        Some(preset) => preset.apply(engine, id, capacity),
        None => ParticleSystem::init(engine, id, capacity),
    }
}

fn create_batch(cx: &mut Cx, texture: TextureId) -> Result<NodeId, EngineError> {
    let batch = ParticleBatchNode { texture, blend: BlendFunc::default() };
    cx.engine().create("cc.ParticleBatchNode", Node::new(batch))
}

fn set_batch_texture(cx: &mut Cx, id: NodeId, texture: TextureId) -> Result<(), Fault> {
    let old = std::mem::replace(&mut batch(cx, id)?.texture, texture);
    cx.engine().exchange(Some(old), Some(texture));
    Ok(())
}

fn set_picture(cx: &mut Cx, id: NodeId, texture: TextureId, rect: Option<Rect>) {
    let picture = cx.engine().frame_of_texture(texture, rect);
    ParticleSystem::set_picture(cx.engine(), id, picture);
}

fn batch<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ParticleBatchNode, Fault> {
    cx.state(id)
}

fn emitter<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ParticleSystem, Fault> {
    cx.state(id)
}

fn settings<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Settings, Fault> {
    Ok(&mut emitter(cx, id)?.settings)
}

fn in_mode<'a>(cx: &'a mut Cx, id: NodeId, mode: Option<Mode>) -> Result<&'a mut Settings, Fault> {
    let settings = settings(cx, id)?;
    mode.map_or(Ok(()), |mode| settings.require(mode))?;
    Ok(settings)
}

fn spread<'a>(
    cx: &'a mut Cx,
    id: NodeId,
    quantity: Quantity,
) -> Result<&'a mut Spread<f32>, Fault> {
    Ok(&mut in_mode(cx, id, quantity.mode())?[quantity])
}
