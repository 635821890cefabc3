//! The images that every program can use by name. Their sources are in `images/`.

use std::rc::Rc;

use formats::{Image, Pixels};

use crate::Size;

/// A name, a size in points, and a PNG, which may have more pixels than that.
type Builtin = (&'static str, Size, &'static [u8]);

macro_rules! builtin {
    ($name:literal, $width:literal, $height:literal) => {
        ($name, Size::new($width as f32, $height as f32), include_bytes!(concat!("images/", $name)))
    };
}

static NAMED: [Builtin; 13] = [
    builtin!("background.png", 960, 640),
    builtin!("ball.png", 64, 64),
    builtin!("button.png", 180, 64),
    builtin!("button-disabled.png", 180, 64),
    builtin!("button-pressed.png", 180, 64),
    builtin!("coin.png", 64, 64),
    builtin!("enemy.png", 96, 96),
    builtin!("heart.png", 64, 64),
    builtin!("hero.png", 96, 96),
    builtin!("moon.png", 128, 128),
    builtin!("panel.png", 96, 96),
    builtin!("star.png", 64, 64),
    builtin!("tile.png", 64, 64),
];

static PLACEHOLDER: Builtin = builtin!("missing.png", 64, 64);

fn image(&(name, size, bytes): &Builtin) -> Image {
    // No path of a project starts with a slash, so these names are never taken.
    Image::new(format!("/builtin/{name}").into(), size, Pixels::Encoded(Rc::from(bytes)))
}

/// The built-in image of this name.
pub(super) fn named(name: &str) -> Option<Image> {
    NAMED.iter().find(|builtin| builtin.0 == name).map(image)
}

/// Every built-in image, and the placeholder.
pub fn builtin_images() -> impl Iterator<Item = Image> {
    NAMED.iter().chain([&PLACEHOLDER]).map(image)
}

/// What is shown for an image that is missing or broken.
pub fn placeholder_image() -> Image {
    image(&PLACEHOLDER)
}
