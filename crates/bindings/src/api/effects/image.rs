//! `cc.Image`: a picture that is not in the texture cache. Its pixels cannot be read here.

use engine::assets::Texture;
use engine::{Links, Object};

use crate::api::visual::pixel_format::known;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[IMAGE, IMAGE_3, TEXTURE, CACHE_2];

pub(super) const NO_FILE: &str =
    "no file is written, though the picture can be loaded by its path until the run ends";

/// What a texture that was made of it would be, once it has been given a picture.
#[derive(Clone)]
pub struct Image(pub Option<Texture>);

impl Object for Image {
    fn links(&self, links: &mut Links) {
        self.0.iter().for_each(|texture| texture.links(links));
    }
}

impl Image {
    pub const CLASS: &str = "cc.Image";

    /// The texture cached under a key, which is made of the image if there is none.
    pub fn cache(cx: &mut Cx, image: Id<Self>, key: &str) -> Result<Id<Texture>, Fault> {
        let texture = cx.get(image)?.0.clone().ok_or(Fault::Null)?;
        Ok(cx.engine().adopt_texture(key, texture)?)
    }
}

const IMAGE: Class = class! { "cc.Image", |cx, this: Image| {
    static new() => cx.engine().create(Image::CLASS, Image(None))?;
    fn initWithImageFile(name: Name, _format: Option<i32>) => {
        let texture = cx.engine().uncached_texture(&name);
        cx.get(this)?.0 = texture.clone();
        texture.is_some()
    };
    fn getWidth() => pixels(cx, this)?.x;
    fn getHeight() => pixels(cx, this)?.y;
    fn hasAlpha() => known(cx.get(this)?.0.as_ref().ok_or(Fault::Null)?.image.has_alpha())?;
    #[partly_ignored(NO_FILE)]
    fn saveToFile(path: Name, _drops_alpha: Option<bool>) => {
        let picture = cx.get(this)?.0.clone();
        picture.map(|picture| cx.engine().save_picture(&path, picture)).is_some()
    };
}};

const IMAGE_3: Class = class! { "cc.Image" in [Cocos3], |cx, this: Image| {
    fn getFilePath() => {
        let name = cx.get(this)?.0.as_ref().map(|it| it.image.name.clone()).unwrap_or_default();
        if name.is_empty() { String::new() } else { format!("/{name}") }
    };
}};

const TEXTURE: Class = class! { "cc.Texture2D" in [Quick3, Cocos3], |cx, this: Texture| {
    static new() => {
        let blank = formats::Image::new("".into(), Size::ZERO, formats::Pixels::White);
        cx.engine().create(Texture::CLASS, Texture::new(blank))?
    };
    fn initWithImage(image: Id<Image>) => match cx.get(image)?.0.clone() {
        Some(picture) => cx.get(this).map(|texture| *texture = picture).is_ok(),
        None => false,
    };
}};

const CACHE_2: Class = class! { "cc.TextureCache" in [Quick2], |cx, this: Singleton| {
    fn addUIImage(image: Id<Image>, key: Name) => Image::cache(cx, image, &key)?;
}};

fn pixels(cx: &mut Cx, image: Id<Image>) -> Result<Point, Fault> {
    let size = cx.get(image)?.0.as_ref().map_or(Size::ZERO, |texture| texture.image.size);
    Ok((size.to_point() * cx.engine().assets.content_scale).round())
}
