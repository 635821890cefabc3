//! The images that every program can use by name. Their sources are in `images/`.

use std::rc::Rc;

use super::{Image, Pixels};
use crate::engine::Size;

/// A name, a size in points, and a PNG, which may have more pixels than that.
type Entry = (&'static str, Size, &'static [u8]);

macro_rules! entry {
    ($name:literal, $width:literal, $height:literal) => {
        ($name, Size::new($width as f32, $height as f32), include_bytes!(concat!("images/", $name)))
    };
}

static NAMED: [Entry; 13] = [
    entry!("background.png", 960, 640),
    entry!("ball.png", 64, 64),
    entry!("button.png", 180, 64),
    entry!("button-disabled.png", 180, 64),
    entry!("button-pressed.png", 180, 64),
    entry!("coin.png", 64, 64),
    entry!("enemy.png", 96, 96),
    entry!("heart.png", 64, 64),
    entry!("hero.png", 96, 96),
    entry!("moon.png", 128, 128),
    entry!("panel.png", 96, 96),
    entry!("star.png", 64, 64),
    entry!("tile.png", 64, 64),
];

static PLACEHOLDER: Entry = entry!("missing.png", 64, 64);

fn image(&(name, size, bytes): &Entry) -> Image {
    // No path of a project starts with a slash, so these names are never taken.
    Image {
        name: format!("/builtin/{name}").into(),
        size,
        pixels: Pixels::Encoded(Rc::from(bytes)),
    }
}

/// The built-in image of this name.
pub(super) fn named(name: &str) -> Option<Image> {
    NAMED.iter().find(|entry| entry.0 == name).map(image)
}

/// Every built-in image, and the placeholder.
pub fn builtin_images() -> impl Iterator<Item = Image> {
    NAMED.iter().chain([&PLACEHOLDER]).map(image)
}

impl Image {
    /// What is shown for an image that is missing or broken.
    pub fn placeholder() -> Self {
        image(&PLACEHOLDER)
    }
}
