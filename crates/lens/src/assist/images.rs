//! The images that a program can name: its files, the frames of its sprite sheets, and ours.

use std::rc::Rc;

use engine::assets::builtin_images;
use engine::files::{File, LetterCase, beside, split_folder};
use engine::{Engine, Files};
use formats::{Image, Region, Sheet};
use project::path::has_extension;
use runtime::World;
use serde::Serialize;
use tsify::Tsify;

use super::StringSuggestion;
use super::image_arguments::ImageNames;

const IMAGE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".webp", ".pvr", ".pvr.ccz", ".pvr.gz"];

/// Where to find the pixels of a suggestion.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ImagePreview {
    /// What `image_at` takes.
    pub path: String,
    /// A frame's left, top, width and height. One that is `rotated` lies there turned clockwise.
    pub rect: Option<[f32; 4]>,
    pub rotated: bool,
    /// The size that a sprite of it has, where that is not the size of the pixels.
    pub size: Option<[f32; 2]>,
}

pub fn suggestions(world: &World, names: ImageNames) -> Vec<StringSuggestion> {
    let Some(Engine { files, .. }) = world.engine() else {
        return Vec::new();
    };
    let whole = || project_images(files).chain(builtins(files));
    match names {
        ImageNames::Files => whole().collect(),
        ImageNames::Frames => frames(files, "").collect(),
        ImageNames::FilesOrFrames => whole().chain(frames(files, "")).collect(),
        ImageNames::FilesOrMarkedFrames => whole().chain(frames(files, "#")).collect(),
        ImageNames::Any => whole().chain(frames(files, "")).chain(frames(files, "#")).collect(),
    }
}

/// The project's or the built-in image that has this path.
pub fn image_at(world: &World, path: &str) -> Option<Image> {
    builtin_images(|_| true).find(|image| *image.name == *path).or_else(|| {
        let file = world.engine()?.files.get(path)?;
        Image::parse(file.path, file.bytes).ok()
    })
}

fn whole_image(path: &str, size: Option<[f32; 2]>) -> Option<ImagePreview> {
    Some(ImagePreview { path: path.into(), rect: None, rotated: false, size })
}

fn project_images(files: &Files) -> impl Iterator<Item = StringSuggestion> {
    let is_image = |file: &File| {
        let path = file.path.to_lowercase();
        IMAGE_ENDINGS.iter().any(|ending| path.ends_with(ending))
    };
    files.iter().filter(is_image).map(|File { path, .. }| StringSuggestion {
        name: shortest_name(files, &path).into(),
        source: path.to_string(),
        preview: whole_image(&path, None),
    })
}

/// The shortest end of a file's path that the search paths lead back to the file.
fn shortest_name<'a>(files: &Files, path: &'a str) -> &'a str {
    let mut ends = path.rmatch_indices('/').map(|(slash, _)| &path[slash + 1..]);
    ends.find(|name| files.find(name, LetterCase::Same).is_some_and(|it| *it.path == *path))
        .unwrap_or(path)
}

/// Those that no file of the project takes the place of.
fn builtins(files: &Files) -> impl Iterator<Item = StringSuggestion> {
    builtin_images(|_| true).filter_map(|Image { name: path, size, .. }| {
        let name = split_folder(&path).1;
        let is_offered =
            Engine::is_builtin_image(name) && files.find(name, LetterCase::Any).is_none();
        is_offered.then(|| StringSuggestion {
            name: name.into(),
            source: String::new(),
            preview: whole_image(&path, Some([size.width, size.height])),
        })
    })
}

/// The frames of every sheet, loaded yet or not, each with `mark` before its name.
fn frames(files: &Files, mark: &'static str) -> impl Iterator<Item = StringSuggestion> {
    let lists = files.iter().filter(|file| has_extension(&file.path, "plist"));
    let sheets = lists.filter_map(|file| Some((Sheet::parse(&file.bytes).ok()?, file.path)));
    sheets.flat_map(move |(sheet, path)| {
        let texture = texture_of(files, &path, &sheet);
        sheet.frames.into_iter().map(move |(name, region)| StringSuggestion {
            name: format!("{mark}{name}"),
            source: path.to_string(),
            preview: texture.as_deref().map(|texture| frame_preview(texture, region)),
        })
    })
}

/// The image that a sheet names, or else one that shares the sheet's name.
fn texture_of(files: &Files, path: &str, sheet: &Sheet) -> Option<Rc<str>> {
    let stem = path.rsplit_once('.')?.0;
    let namesakes = IMAGE_ENDINGS.iter().map(|ending| format!("{stem}{ending}"));
    let mut paths = [beside(path, &sheet.texture)].into_iter().chain(namesakes);
    paths.find_map(|path| files.get_in(&path, LetterCase::Any)).map(|file| file.path)
}

fn frame_preview(texture: &str, Region { rect, rotated, original, .. }: Region) -> ImagePreview {
    ImagePreview {
        path: texture.into(),
        rect: Some([rect.origin.x, rect.origin.y, rect.size.width, rect.size.height]),
        rotated,
        size: Some([original.width, original.height]),
    }
}
