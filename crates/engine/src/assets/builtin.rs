//! The images that every program can use by name. Their sources are in `images/`.

use std::rc::Rc;

use formats::{Image, Pixels};

use crate::Size;

/// A name, a size in points, and a PNG, which may have more pixels than that. The PNG is behind a
/// function, so that the build can leave it out of the first download.
type Builtin = (&'static str, Size, fn() -> &'static [u8]);

macro_rules! builtin {
    ($name:literal, $width:literal, $height:literal) => {
        ($name, Size::new($width as f32, $height as f32), || {
            include_bytes!(concat!("images/", $name))
        })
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

fn image(&(name, size, png): &Builtin) -> Image {
    // No path of a project starts with a slash, so these names are never taken.
    Image::new(format!("/builtin/{name}").into(), size, Pixels::Encoded(Rc::from(png())))
}

/// The built-in image of this name.
pub(super) fn named(name: &str) -> Option<Image> {
    NAMED.iter().find(|builtin| builtin.0 == name).map(image)
}

/// The built-in images whose names are wanted, and the placeholder.
pub fn builtin_images(is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Image> {
    NAMED.iter().filter(move |builtin| is_wanted(builtin.0)).chain([&PLACEHOLDER]).map(image)
}

/// What is shown for an image that is missing or broken.
pub fn placeholder_image() -> Image {
    image(&PLACEHOLDER)
}
