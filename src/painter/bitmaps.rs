//! Decoded images, kept by name for as long as their bytes stay the same.

use std::cell::OnceCell;
use std::rc::Rc;

use engine::assets::{builtin_images, placeholder_image};
use engine::{Files, Point};
use formats::{Image, Pixels, decode_pvr, without_exif};
use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Array, Promise, Uint8Array};
use memchr::memmem;
use rustc_hash::FxHashMap;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{Blob, ImageBitmap, ImageData, WorkerGlobalScope};

/// How many pixels of a project's images are decoded ahead of need, which is 256 MB of them. The
/// rest are decoded when they are first drawn.
const MAX_PIXELS_AHEAD: f32 = 64.0 * 1024.0 * 1024.0;

/// A decoded image.
pub struct Bitmap {
    pub handle: ImageBitmap,
    /// In pixels.
    pub size: Point,
    /// No other bitmap has had the same.
    pub serial: u32,
}

struct CachedBitmap {
    bytes: Rc<[u8]>,
    /// Set when decoding ends, to nothing if the browser could not even decode the placeholder.
    bitmap: Rc<OnceCell<Option<Bitmap>>>,
    decoding: Promise,
}

#[derive(Default)]
pub struct Bitmaps {
    entries: FxHashMap<Rc<str>, CachedBitmap>,
    started: u32,
}

impl Bitmaps {
    /// Forgets the images that this project lacks, and starts decoding those that are new.
    pub fn load(&mut self, files: &Files) {
        let mut earlier = std::mem::take(&mut self.entries);
        // One whose name is made at run time is decoded when it is first drawn.
        let scripts = Vec::from_iter(files.iter().filter(|file| file.path.ends_with(".lua")));
        let heads = Vec::from_iter(scripts.iter().flat_map(|it| heads_ending_in_png(&it.bytes)));
        let is_named = |name: &str| heads.iter().any(|head| head.ends_with(name.as_bytes()));
        for image in builtin_images(is_named) {
            self.entries.extend(earlier.remove_entry(&image.name));
            self.get(&image);
        }
        let mut room = MAX_PIXELS_AHEAD;
        for file in files.iter() {
            if let Some(entry) = earlier.remove(&file.path).filter(|it| it.bytes == file.bytes) {
                let bitmap = entry.bitmap.get().and_then(Option::as_ref);
                room -= bitmap.map_or(0.0, |bitmap| bitmap.size.element_product());
                self.entries.insert(file.path, CachedBitmap { bytes: file.bytes, ..entry });
            } else if room > 0.0
                && let Ok(image) = Image::parse(file.path, file.bytes)
            {
                room -= image.size.width * image.size.height;
                self.get(&image);
            }
        }
    }

    /// A bitmap that was painted, and not decoded.
    pub fn adopt(&mut self, handle: ImageBitmap) -> Bitmap {
        self.started += 1;
        let size = Point::new(handle.width() as f32, handle.height() as f32);
        Bitmap { handle, size, serial: self.started }
    }

    /// What to wait for until every image asked for so far is decoded.
    pub fn pending(&self) -> Vec<Promise> {
        let unfinished = self.entries.values().filter(|entry| entry.bitmap.get().is_none());
        unfinished.map(|entry| entry.decoding.clone()).collect()
    }

    /// The decoded image, or else nothing, and decoding starts.
    pub fn get(&mut self, image: &Image) -> Option<&Bitmap> {
        let (Pixels::Encoded(bytes) | Pixels::Pvr(bytes) | Pixels::Rgba(_, bytes)) = &image.pixels
        else {
            return None;
        };
        let mut start = || {
            self.started += 1;
            CachedBitmap::start(image.pixels.clone(), bytes.clone(), self.started)
        };
        let entry = self.entries.entry(image.name.clone()).or_insert_with(&mut start);
        if !Rc::ptr_eq(&entry.bytes, bytes) {
            if entry.bytes == *bytes {
                // The next comparison is then by address.
                entry.bytes = bytes.clone();
            } else {
                *entry = start();
            }
        }
        entry.bitmap.get()?.as_ref()
    }
}

impl CachedBitmap {
    fn start(pixels: Pixels, bytes: Rc<[u8]>, serial: u32) -> Self {
        let bitmap = Rc::new(OnceCell::new());
        let slot = bitmap.clone();
        let decoding = future_to_promise(async move {
            let handle = match decode(&pixels).await {
                Ok(handle) => Ok(handle),
                Err(_) => decode(&placeholder_image().pixels).await,
            };
            _ = slot.set(handle.ok().map(|handle| Bitmap {
                size: Point::new(handle.width() as f32, handle.height() as f32),
                handle,
                serial,
            }));
            Ok(JsValue::UNDEFINED)
        });
        Self { bytes, bitmap, decoding }
    }
}

async fn decode(pixels: &Pixels) -> Result<ImageBitmap, JsValue> {
    let worker: WorkerGlobalScope = js_sys::global().unchecked_into();
    let of_rgba = |width: u32, rgba: &[u8]| {
        let data = ImageData::new_with_u8_clamped_array(Clamped(rgba), width)?;
        worker.create_image_bitmap_with_image_data(&data)
    };
    let decoding = match pixels {
        Pixels::Encoded(bytes) => {
            let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(
                &*without_exif(bytes),
            )))?;
            worker.create_image_bitmap_with_blob(&blob)
        }
        Pixels::Pvr(bytes) => {
            let (width, rgba) = decode_pvr(bytes).map_err(|error| error.to_string())?;
            of_rgba(width, &rgba)
        }
        Pixels::Rgba(width, rgba) => of_rgba(*width, rgba),
        Pixels::White => of_rgba(1, &[255; 4]),
    };
    Ok(JsFuture::from(decoding?).await?.unchecked_into())
}

/// The script up to each `.png` in it. One pass then serves for all the built-in images' names.
fn heads_ending_in_png(script: &[u8]) -> impl Iterator<Item = &[u8]> {
    const EXTENSION: &[u8] = b".png";
    memmem::find_iter(script, EXTENSION).map(|at| &script[..at + EXTENSION.len()])
}
