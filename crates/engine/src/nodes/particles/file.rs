//! Emitters from the property lists that Particle Designer and its kin write.

use formats::{AssetError, Plist, embedded_image, unpack_embedded};
use glam::Vec4;

use super::settings::QUANTITIES;
use super::system::Template;
use super::{Mode, ParticleSystem, Settings, Spread};
use crate::assets::TextureId;
use crate::display::BlendFunc;
use crate::files::{File, split_folder};
use crate::{Engine, EngineError, NodeId, Point};

impl ParticleSystem {
    /// The emitter that a file describes. A file that cannot be used gives one that emits nothing.
    pub fn load(
        engine: &mut Engine,
        class: &'static str,
        file: &str,
    ) -> Result<NodeId, EngineError> {
        let id = Self::create(engine, class, 0)?;
        Self::read_file(engine, id, file).map(|_| id)
    }

    /// Makes an emitter what a file describes, or else warns. Returns whether it could.
    pub fn read_file(engine: &mut Engine, id: NodeId, file: &str) -> Result<bool, EngineError> {
        let read = |file: &File| Ok((file.path.clone(), parse(&file.bytes)?));
        let Some((path, list)) = engine.read_asset("particle system", file, read) else {
            return Ok(false);
        };
        if let Some(emitter) = engine.state_mut::<Self>(id) {
            emitter.file = Some(path);
        }
        Self::read_plist(engine, id, &list, file).map(|()| true)
    }

    /// Makes an emitter what a property list describes. Its texture is looked for beside `file`.
    pub fn read_plist(
        engine: &mut Engine,
        id: NodeId,
        list: &Plist,
        file: &str,
    ) -> Result<(), EngineError> {
        let capacity = list.get("maxParticles").number() as usize;
        let factor = |key| list.get(key).number() as u32;
        let blend = BlendFunc::new(factor("blendFuncSource"), factor("blendFuncDestination"));
        let mut settings = settings(list)?;
        settings.pace_for(capacity);
        let mut position = Some(point(list, "sourcePosition"));
        if engine.state::<Self>(id).is_some_and(|emitter| emitter.file_moves_source) {
            settings.source.base = position.take().unwrap_or_default();
        }
        let texture = Self::texture_of_plist(engine, list, file)?;
        Self::apply(engine, id, Template { settings, blend, texture, capacity, position })
    }

    /// The image that the list names, or else the one that it holds.
    fn texture_of_plist(
        engine: &mut Engine,
        list: &Plist,
        file: &str,
    ) -> Result<TextureId, EngineError> {
        let (folder, named) = (split_folder(file).0, list.get("textureFileName").text());
        let name = match (folder, named) {
            (_, "") => format!("{file}#texture"),
            ("", _) => named.to_owned(),
            _ => format!("{folder}{}", split_folder(named).1),
        };
        let packed = list.get("textureImageData").text();
        if packed.is_empty()
            || engine.cached_texture(&name).is_some()
            || engine.find_file(&name).is_some()
        {
            return engine.load_texture(&name);
        }
        let bytes = unpack_embedded(packed).inspect(|bytes| engine.charge_for_reading(bytes));
        match bytes.and_then(|bytes| embedded_image(&name, bytes)) {
            Ok(image) => engine.texture_of_image(image),
            Err(cause) => {
                engine.warn_of_file("texture embedded in", file, &cause);
                engine.load_texture(&name)
            }
        }
    }
}

fn parse(bytes: &[u8]) -> Result<Plist, AssetError> {
    let list = Plist::parse(bytes)?;
    if *list.get("maxParticles") == Plist::Absent {
        return Err(AssetError::NotA("a particle system's property list"));
    }
    Ok(list)
}

fn settings(list: &Plist) -> Result<Settings, EngineError> {
    let number = |key: &str| list.get(key).number();
    let color = |prefix: &str| {
        Vec4::from_array(
            ["Red", "Green", "Blue", "Alpha"].map(|channel| number(&format!("{prefix}{channel}"))),
        )
    };
    let mut settings = Settings::default();
    for (quantity, keys) in QUANTITIES {
        let [base, variance] = keys.map(number);
        settings[quantity] = Spread { base, variance };
    }
    settings.start_color =
        Spread { base: color("startColor"), variance: color("startColorVariance") };
    settings.end_color =
        Spread { base: color("finishColor"), variance: color("finishColorVariance") };
    settings.source.variance = point(list, "sourcePositionVariance");
    settings.gravity = point(list, "gravity");
    settings.rotation_is_direction = list.get("rotationIsDir").flag();
    settings.upside_down = number("yCoordFlipped") < 0.0;
    settings.duration = number("duration");
    settings.mode = match number("emitterType") as i32 {
        0 => Mode::Gravity,
        1 => Mode::Radius,
        _ => return Err(EngineError::Assertion("Invalid emitterType in config file")),
    };
    Ok(settings)
}

fn point(list: &Plist, prefix: &str) -> Point {
    Point::from_array(["x", "y"].map(|axis| list.get(&format!("{prefix}{axis}")).number()))
}
