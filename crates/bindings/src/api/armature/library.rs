//! `ccs.ArmatureDataManager`, and the data that it keeps.

use engine::nodes::armature::{Data, DataMap, Library, LibraryId, Request};
use formats::armature::{Animation, Movement, Skeleton};

use super::by_name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[MANAGER, DATA_BY_NAME, PLAIN_DATA, ANIMATION_DATA];

const NAME: &str = "ccs.ArmatureDataManager";

const SKELETONS: DataMap<Skeleton> = |library| &mut library.skeletons;
const ANIMATIONS: DataMap<Animation> = |library| &mut library.animations;
const PIVOTS: DataMap<Point> = |library| &mut library.pivots;

const MANAGER: Class = class! { "ccs.ArmatureDataManager": "cc.Ref", |cx, this: Library| {
    static getInstance | sharedArmatureDataManager() => library(cx)?;
    static destroyInstance | purge() => if let Some(old) = cx.host().singletons.remove(NAME) {
        cx.engine().release(old)
    };

    fn addArmatureFileInfo(image: String, sheet: String, file: String) =>
        Library::load(cx.engine(), this, &Request { file, sheet: Some([sheet, image]) })?;
    fn addArmatureFileInfo(file: String) =>
        Library::load(cx.engine(), this, &Request { file, sheet: None })?;
    fn addArmatureFileInfoAsync(image: String, sheet: String, file: String, done: Handler) => {
        let request = Request { file, sheet: Some([sheet, image]) };
        Library::load_later(cx.engine(), this, request, done)?
    };
    fn addArmatureFileInfoAsync(file: String, done: Handler) =>
        Library::load_later(cx.engine(), this, Request { file, sheet: None }, done)?;
    fn addSpriteFrameFromFile(sheet: String, image: String, file: Option<String>) =>
        Library::load_sheet(cx.engine(), this, &file.unwrap_or_default(), &sheet, &image)?;
    fn removeArmatureFileInfo(file: String) => Library::unload(cx.engine(), this, &file);
    fn isAutoLoadSpriteFile() => cx.get(this)?.loads_sheets;

    fn getArmatureData(name: String) => cx.get(this)?.skeletons.get(&name).copied();
    fn getAnimationData(name: String) => cx.get(this)?.animations.get(&name).copied();
}};

const DATA_BY_NAME: Class = class! {
    "ccs.ArmatureDataManager" in [Quick3, Cocos3], |cx, this: Library| {
        fn getTextureData(name: String) => cx.get(this)?.pivots.get(&name).copied();
        fn getArmatureDatas() => all(cx, this, SKELETONS)?;
        fn getAnimationDatas() => all(cx, this, ANIMATIONS)?;
        fn getTextureDatas() => all(cx, this, PIVOTS)?;
        fn addArmatureData(name: String, data: Id<Data<Skeleton>>) =>
            Library::put(cx.engine(), this, SKELETONS, &name, Some(data));
        fn addAnimationData(name: String, data: Id<Data<Animation>>) =>
            Library::put(cx.engine(), this, ANIMATIONS, &name, Some(data));
        fn addTextureData(name: String, data: Id<Data<Point>>) =>
            Library::put(cx.engine(), this, PIVOTS, &name, Some(data));
        fn removeArmatureData(name: String) =>
            Library::put(cx.engine(), this, SKELETONS, &name, None);
        fn removeAnimationData(name: String) =>
            Library::put(cx.engine(), this, ANIMATIONS, &name, None);
        fn removeTextureData(name: String) => Library::put(cx.engine(), this, PIVOTS, &name, None);
    }
};

/// The original lets scripts read none of their fields.
const PLAIN_DATA: Class = class! {
    "ccs.ArmatureData" | "ccs.TextureData" | "ccs.MovementData": "cc.Ref", |cx, this: Library| {}
};

const ANIMATION_DATA: Class = class! { "ccs.AnimationData": "cc.Ref", |cx, this: Data<Animation>| {
    fn getMovementCount() => cx.get(this)?.content.movements.len();
    fn getMovement(name: String) => movement(cx, this, &name)?;
}};

/// The one library, which is made when it is first wanted.
pub fn library(cx: &mut Cx) -> Result<LibraryId, Fault> {
    let known = cx.host().singletons.get(NAME).copied();
    if let Some(library) = known.filter(|&library| cx.engine().objects.is_alive(library)) {
        return Ok(library.cast());
    }
    let library = cx.engine().create_owned(NAME, Library::default())?;
    cx.host().singletons.insert(NAME, library.cast());
    Ok(library)
}

fn all<T>(cx: &mut Cx, id: LibraryId, map_of: DataMap<T>) -> Result<Value, Fault> {
    let entries = map_of(cx.get(id)?).clone();
    Ok(by_name(cx, entries.into_iter().collect()))
}

fn movement(
    cx: &mut Cx,
    id: Id<Data<Animation>>,
    name: &str,
) -> Result<Option<Id<Data<Movement>>>, Fault> {
    let Data { content, file, .. } = cx.get(id)?.clone();
    cx.engine().charge(content.movements.len());
    let data = content.movement(name).map(|it| Data { content: it.clone(), file, bytes: 0 });
    Ok(data.map(|data| cx.engine().create("ccs.MovementData", data)).transpose()?)
}
