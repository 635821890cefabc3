//! Where a string names an image, and in which of the engine's several ways.
//!
//! The class of an object is often unknown while typing, so the engine's and the framework's
//! functions are known by their names. Anything else is judged by the name of the parameter, the
//! variable or the field that receives the string.

use std::ops::Range;

use super::cursor::Cursor;
use crate::source::{Kind, Tokens};
use ImageNames::{Any, Files, FilesOrFrames, FilesOrMarkedFrames, Frames};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImageNames {
    Files,
    Frames,
    /// As ccui takes them, where a later argument says which is meant.
    FilesOrFrames,
    /// As `display` takes them, where a frame's name follows a `#`.
    FilesOrMarkedFrames,
    Any,
}

/// The ends of the names that people give to what holds an image.
const IMAGE_WORDS: [&str; 8] =
    ["image", "img", "png", "pic", "picture", "icon", "texture", "sprite"];

/// The keys by which the framework's buttons, menu items and sliders take their images.
const IMAGE_KEYS: [&str; 18] = [
    "normal",
    "pressed",
    "disabled",
    "on",
    "on_pressed",
    "on_disabled",
    "off",
    "off_pressed",
    "off_disabled",
    "bar",
    "barfg",
    "button",
    "button_pressed",
    "button_disabled",
    "bg",
    "imageSelected",
    "imagePressed",
    "imageDisabled",
];

/// What is expected of a string that follows the cursor. `tokens` begin with the cursor's.
pub fn expected_at(cursor: Cursor, tokens: &Tokens) -> Option<ImageNames> {
    let at = cursor.before.len();
    match tokens.text(at, -1) {
        "=" => {
            let name = tokens.text(at, -2);
            let is_key = matches!(tokens.text(at, -3), "{" | ",") && IMAGE_KEYS.contains(&name);
            if is_key { Some(FilesOrMarkedFrames) } else { by_own_name(name) }
        }
        "(" | "," => {
            let opener = tokens.openers(at).next().filter(|&it| tokens.text(it, 0) == "(")?;
            let commas = tokens.unnested(opener + 1..at).filter(|&it| tokens.text(it, 0) == ",");
            argument(cursor, tokens, opener, commas.count())
        }
        _ if cursor.before.last()?.kind == Kind::Name => argument(cursor, tokens, at, 0),
        _ => None,
    }
}

/// For the argument at `position`, of the call whose arguments begin at the token `opener`.
fn argument(cursor: Cursor, tokens: &Tokens, opener: usize, position: usize) -> Option<ImageNames> {
    match of_known_function(tokens.text(opener, -3), tokens.text(opener, -1)) {
        Some((positions, names)) => positions.contains(&position).then_some(names),
        None => by_own_name(&parameter_name(cursor, tokens, opener, position)?),
    }
}

/// Which arguments of a function name images, counting from 0.
fn of_known_function(owner: &str, function: &str) -> Option<(Range<usize>, ImageNames)> {
    Some(match (owner.strip_prefix("CC").unwrap_or(owner), function) {
        ("Sprite" | "SpriteBatchNode" | "SpriteFrame" | "ParticleBatchNode", "create") => {
            (0..1, Files)
        }
        ("Scale9Sprite", "create") => (0..2, Files),
        ("MenuItemImage" | "ControlSlider" | "ControlPotentiometer", "create") => (0..3, Files),
        ("LabelAtlas" | "TextAtlas", "create" | "_create") => (1..2, Files),
        ("MotionStreak", "create") => (4..5, Files),
        ("ImageView" | "LoadingBar", "create") => (0..1, FilesOrFrames),
        ("Button" | "CheckBox" | "RadioButton" | "Slider", "create") => (0..5, FilesOrFrames),
        ("EditBox", "create") => (1..4, FilesOrFrames),
        ("UIImage" | "UIPushButton", "new") => (0..1, FilesOrMarkedFrames),
        (_, function) => return of_any_owner(function),
    })
}

fn of_any_owner(function: &str) -> Option<(Range<usize>, ImageNames)> {
    Some(match function {
        "newSprite" | "newScale9Sprite" | "newFilteredSprite" | "newGraySprite"
        | "newProgressTimer" | "setBackgroundImage" | "setBg" => (0..1, FilesOrMarkedFrames),
        // Quick takes a bare frame's name here, and cocos2d-x 3 a marked one or a file.
        "newSpriteFrame" => (0..1, Any),
        "newMaskedSprite" | "newTiledBatchNode" => (0..2, FilesOrMarkedFrames),
        "setButtonImage" | "setSliderImage" => (1..2, FilesOrMarkedFrames),
        "setTexture"
        | "addImage"
        | "addImageAsync"
        | "loadImage"
        | "getImage"
        | "removeImage"
        | "newBatchNode"
        | "newTilesSprite"
        | "getTextureForKey"
        | "textureForKey"
        | "removeTextureForKey"
        | "reloadTexture"
        | "initWithImageFile"
        | "createWithCharMap"
        | "addSpriteFrameWithFile"
        | "markAutoCleanupImage" => (0..1, Files),
        "addSpriteFrames"
        | "addSpriteFramesWithFile"
        | "loadSpriteFrames"
        | "removeSpriteFrames"
        | "removeSpriteFramesWithFile" => (1..2, Files),
        "createWithSpriteFrameName"
        | "initWithSpriteFrameName"
        | "setSpriteFrame"
        | "getSpriteFrame"
        | "getSpriteFrameByName"
        | "spriteFrameByName"
        | "removeSpriteFrame"
        | "removeSpriteFrameByName"
        | "newFrames"
        | "displayFrame" => (0..1, Frames),
        "setBackGroundImage" | "setIndicatorIndexNodesTexture" => (0..1, FilesOrFrames),
        _ if function.starts_with("load") && function.contains("Texture") => (0..5, FilesOrFrames),
        _ => return None,
    })
}

/// The name of a Lua function's parameter. `new` passes its arguments on to `ctor`.
fn parameter_name(
    cursor: Cursor,
    tokens: &Tokens,
    opener: usize,
    position: usize,
) -> Option<String> {
    let (function, has_self) = match (tokens.text(opener, -2), tokens.text(opener, -1)) {
        (".", "new") | (":", "create") => {
            let class = cursor.resolve_ending(&tokens.list[..opener - 2])?;
            (class.find(cursor.lua, "ctor")?.1, true)
        }
        (separator, _) => (cursor.resolve_ending(&tokens.list[..opener])?.value, separator == ":"),
    };
    let mut names = cursor.lua.proto(function.as_closure()?).parameter_names();
    Some(String::from_utf8_lossy(names.nth(position + usize::from(has_self))?).into_owned())
}

/// For a name such as `icon`, `bgImage` or `TEXTURE_FILE`.
fn by_own_name(name: &str) -> Option<ImageNames> {
    let mut words = words_of(name);
    while words.last().is_some_and(|it| matches!(&**it, "name" | "file" | "filename" | "path")) {
        words.pop();
    }
    match words.last()?.as_str() {
        "frame" => Some(Frames),
        word => IMAGE_WORDS.contains(&word).then_some(FilesOrMarkedFrames),
    }
}

/// The words of a name in lower case, whether capitals or underscores part them.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small = false;
    for letter in name.chars() {
        if !letter.is_ascii_alphabetic() || follows_small && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase()));
        follows_small = letter.is_ascii_lowercase();
    }
    spaced.split_whitespace().map(String::from).collect()
}
