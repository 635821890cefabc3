//! `ccs.ArmatureDataManager`: what has been read from armatures' files, by name.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use formats::armature::{Animation, ArmatureFile, Skeleton};
use formats::{Plist, Sheet};

use super::stem;
use crate::assets::SpriteFrameId;
use crate::files::beside;
use crate::{Engine, EngineError, Handler, Id, Links, Object, Operation, Point};

pub type LibraryId = Id<Library>;

/// Part of a file, as an object that scripts can hold.
#[derive(Default)]
pub struct Data<T> {
    pub content: Rc<T>,
    /// The name by which the file was loaded.
    pub file: Rc<str>,
    /// Its share of the file's size.
    pub bytes: usize,
}

impl<T> Clone for Data<T> {
    fn clone(&self) -> Self {
        Self { content: self.content.clone(), file: self.file.clone(), bytes: self.bytes }
    }
}

impl<T: 'static> Object for Data<T> {
    fn links(&self, links: &mut Links) {
        links.bytes += self.bytes;
    }
}

impl Data<Skeleton> {
    pub const SKELETON: &str = "ccs.ArmatureData";
}

impl Data<Animation> {
    pub const ANIMATION: &str = "ccs.AnimationData";
}

/// A file to load.
#[derive(Clone)]
pub struct Request {
    pub file: String,
    /// A sheet and its picture, to load in place of those that the file names.
    pub sheet: Option<[String; 2]>,
}

/// What one file has brought, and so what goes when it is removed.
#[derive(Clone, Default)]
struct Contribution {
    is_read: bool,
    names: Vec<String>,
    pivots: Vec<String>,
    sheets: Vec<String>,
    frames: Vec<SpriteFrameId>,
}

#[derive(Clone, Default)]
pub struct Library {
    pub skeletons: BTreeMap<String, Id<Data<Skeleton>>>,
    pub animations: BTreeMap<String, Id<Data<Animation>>>,
    pub pivots: BTreeMap<String, Id<Data<Point>>>,
    /// Whether the latest file was left to name its own sheets.
    pub loads_sheets: bool,
    files: BTreeMap<String, Contribution>,
    waiting: VecDeque<(Request, Handler)>,
    /// How many have been asked for since none was waiting.
    batch: usize,
}

impl Object for Library {
    fn links(&self, links: &mut Links) {
        links.retained(self.skeletons.values().copied());
        links.retained(self.animations.values().copied());
        links.retained(self.pivots.values().copied());
        links.retained(self.files.values().flat_map(|file| file.frames.iter().copied()));
        links.stored(self.waiting.iter().map(|&(_, handler)| handler));
        let names = self.skeletons.keys().chain(self.animations.keys()).chain(self.pivots.keys());
        let files = self.files.keys().chain(self.waiting.iter().map(|(request, _)| &request.file));
        links.bytes += names.chain(files).map(|it| it.len() + Links::ITEM_BYTES).sum::<usize>();
    }
}

/// One of a library's maps.
pub type DataMap<T> = fn(&mut Library) -> &mut BTreeMap<String, Id<Data<T>>>;

impl Library {
    pub(super) fn pivot(&self, engine: &Engine, name: &str) -> Option<Point> {
        Some(*engine.get(*self.pivots.get(name)?)?.content)
    }

    /// Keeps data under a name in place of any other, or with `None`, forgets the name.
    pub fn put<T>(
        engine: &mut Engine,
        id: LibraryId,
        map_of: DataMap<T>,
        name: &str,
        data: Option<Id<Data<T>>>,
    ) {
        let Some(map) = engine.get_mut(id).map(map_of) else { return };
        let old = map.remove(name);
        map.extend(data.map(|data| (name.to_owned(), data)));
        engine.exchange(old, data);
    }

    /// Reads a file, unless that has been done, or else warns why it cannot.
    pub fn load(engine: &mut Engine, id: LibraryId, request: &Request) -> Result<(), EngineError> {
        let Request { file: name, sheet } = request;
        let Some(library) = engine.get_mut(id) else { return Ok(()) };
        library.loads_sheets = sheet.is_none();
        let is_read = std::mem::replace(&mut library.contribution(name).is_read, true);
        let parse = |file: &crate::files::File| {
            Ok((ArmatureFile::parse(name, &file.bytes)?, file.bytes.len()))
        };
        let file = if is_read { None } else { engine.read_asset("armature", name, parse) };
        if let Some((file, bytes)) = file {
            for listed in file.sheets.iter().filter(|_| sheet.is_none()) {
                let [sheet, image] =
                    ["plist", "png"].map(|it| beside(name, &format!("{}.{it}", stem(listed))));
                if !is_particle_system(engine, &sheet) {
                    Self::load_sheet(engine, id, name, &sheet, &image)?;
                }
            }
            Self::register(engine, id, name, file, bytes)?;
        }
        match sheet {
            Some([sheet, image]) => Self::load_sheet(engine, id, name, sheet, image),
            None => Ok(()),
        }
    }

    fn register(
        engine: &mut Engine,
        id: LibraryId,
        name: &str,
        ArmatureFile { skeletons, animations, pivots, .. }: ArmatureFile,
        bytes: usize,
    ) -> Result<(), EngineError> {
        // Keys are most of a file, and take about half as much room as their text.
        let (file, bytes) = (Rc::<str>::from(name), bytes / 2 / animations.len().max(1));
        if let Some(record) = engine.get_mut(id).map(|library| library.contribution(name)) {
            record.names.extend(skeletons.iter().map(|it| it.name.clone()));
            record.names.extend(animations.iter().map(|it| it.name.clone()));
            record.pivots.extend(pivots.iter().map(|(name, _)| name.clone()));
        }
        for content in skeletons.into_iter().map(Rc::new) {
            let data = Data { content: content.clone(), file: file.clone(), bytes: 0 };
            let data = engine.create(Data::SKELETON, data)?;
            Self::put(engine, id, |it| &mut it.skeletons, &content.name, Some(data));
        }
        for content in animations.into_iter().map(Rc::new) {
            engine.charge_bytes(bytes);
            let data = Data { content: content.clone(), file: file.clone(), bytes };
            let data = engine.create(Data::ANIMATION, data)?;
            Self::put(engine, id, |it| &mut it.animations, &content.name, Some(data));
        }
        for (name, pivot) in pivots {
            let data = Data { content: Rc::new(pivot), file: file.clone(), bytes: 0 };
            let data = engine.create("ccs.TextureData", data)?;
            Self::put(engine, id, |it| &mut it.pivots, &name, Some(data));
        }
        Ok(())
    }

    /// Caches a sheet's frames, on behalf of an armature's `file`.
    pub fn load_sheet(
        engine: &mut Engine,
        id: LibraryId,
        file: &str,
        sheet: &str,
        image: &str,
    ) -> Result<(), EngineError> {
        let texture = engine.load_texture(image)?;
        engine.load_sheet(sheet, Some(texture))?;
        let Some(record) = engine.get_mut(id).map(|it| it.contribution(file)) else {
            return Ok(());
        };
        if record.sheets.iter().any(|known| known == sheet) {
            return Ok(());
        }
        record.sheets.push(sheet.to_owned());
        if engine.quirks.armatures.retains_frames {
            let listed = engine.read_asset("sprite sheet", sheet, |file| Sheet::parse(&file.bytes));
            let names = listed.iter().flat_map(|listed| &listed.frames);
            let frames: Vec<_> = names.filter_map(|(name, _)| engine.cached_frame(name)).collect();
            frames.iter().for_each(|&frame| engine.retain(frame));
            if let Some(library) = engine.get_mut(id) {
                library.contribution(file).frames.extend(frames);
            }
        }
        Ok(())
    }

    /// Forgets all that a file has brought. Armatures that have been made from it go on working.
    pub fn unload(engine: &mut Engine, id: LibraryId, file: &str) {
        let Some(record) = engine.get_mut(id).and_then(|it| it.files.remove(file)) else { return };
        for name in &record.names {
            Self::put(engine, id, |it| &mut it.skeletons, name, None);
            Self::put(engine, id, |it| &mut it.animations, name, None);
        }
        for name in &record.pivots {
            Self::put(engine, id, |it| &mut it.pivots, name, None);
        }
        record.sheets.iter().for_each(|sheet| engine.unload_sheet(sheet));
        record.frames.into_iter().for_each(|frame| engine.release(frame));
    }

    /// Loads one file in each frame, and tells its handler what share of them all is done.
    pub fn load_later(
        engine: &mut Engine,
        id: LibraryId,
        request: Request,
        handler: Handler,
    ) -> Result<Operation, EngineError> {
        let Some(library) = engine.get_mut(id) else { return Ok(Operation::done()) };
        library.loads_sheets = request.sheet.is_none();
        let is_read = library.files.get(&request.file).is_some_and(|file| file.is_read);
        let work = library.waiting.len();
        if is_read || library.waiting.iter().any(|(other, _)| other.file == request.file) {
            return Ok(Operation::call(handler, [library.progress().into()]));
        }
        library.waiting.push_back((request, handler));
        library.batch += 1;
        engine.charge(work);
        engine.async_tasks.add(Operation::done().then(id, Self::load_next))?;
        Ok(Operation::done())
    }

    fn load_next(engine: &mut Engine, id: LibraryId) -> Operation {
        let Some(library) = engine.get_mut(id) else { return Operation::done() };
        let Some((request, handler)) = library.waiting.pop_front() else {
            return Operation::done();
        };
        let progress = library.progress();
        if library.waiting.is_empty() {
            library.batch = 0;
        }
        if let Err(limit) = Self::load(engine, id, &request) {
            engine.warn_once(format!("cannot load the armature \"{}\": {limit}", request.file));
        }
        Operation::call(handler, [progress.into()])
    }

    fn progress(&self) -> f32 {
        match self.batch {
            0 => 1.0,
            batch => (batch - self.waiting.len()) as f32 / batch as f32,
        }
    }

    fn contribution(&mut self, file: &str) -> &mut Contribution {
        self.files.entry(file.to_owned()).or_default()
    }
}

/// An armature lists its particle systems among its sheets.
fn is_particle_system(engine: &mut Engine, name: &str) -> bool {
    let Some(file) = engine.find_file(name) else { return false };
    engine.charge_for_reading(&file.bytes);
    Plist::parse(&file.bytes).is_ok_and(|list| *list.get("particleLifespan") != Plist::Absent)
}
