//! Sprite sheets: the property lists that Zwoptex and TexturePacker write, in formats 0 to 3.

use std::collections::BTreeMap;

use super::{AssetError, Plist, Point, Rect, Size};

/// Where a picture lies in its texture, and how to undo what the packer did to save room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    /// The trimmed picture's upright size, and its place from the texture's top-left corner.
    pub rect: Rect,
    /// Whether it is stored a quarter turn clockwise, so that it occupies height × width.
    pub rotated: bool,
    /// From the centre of the untrimmed picture to that of the trimmed one, with y up.
    pub offset: Point,
    /// The size before transparent margins were trimmed.
    pub original: Size,
    /// The anchor that a sprite takes when it shows the picture, if the sheet gives one.
    pub anchor: Option<Point>,
    /// The part that stretches, from the trimmed picture's top-left corner. Only a script sets it.
    pub center: Option<Rect>,
}

impl Region {
    /// A picture that is neither turned nor trimmed.
    pub fn plain(rect: Rect) -> Self {
        Self { rect, original: rect.size, ..Self::default() }
    }

    /// Where the trimmed picture lies within the untrimmed one, with y up.
    pub fn trimmed(&self) -> Rect {
        let margins = self.original.to_point() - self.rect.size.to_point();
        Rect { origin: margins / 2.0 + self.offset, size: self.rect.size }
    }

    /// The same region with every length multiplied, as from points to pixels.
    pub fn scaled(self, by: f32) -> Self {
        Self {
            rect: self.rect.scaled(by),
            offset: self.offset * by,
            original: (self.original.to_point() * by).into(),
            center: self.center.map(|center| center.scaled(by)),
            ..self
        }
    }

    /// A part of the trimmed picture, in fractions of it. An empty picture has no parts.
    pub fn fraction(&self, part: Rect) -> Option<Rect> {
        let whole = self.rect.size.to_point();
        let size = (part.size.to_point() / whole).into();
        (!self.rect.size.is_empty()).then_some(Rect { origin: part.origin / whole, size })
    }
}

/// The frames of one texture, with lengths in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The texture's file, beside the sheet. Empty when the sheet does not say.
    pub texture: String,
    pub frames: Vec<(String, Region)>,
    /// Other names for frames, each with the frame's own.
    pub aliases: Vec<(String, String)>,
    /// The triangles of the frames that are packed as polygons, whose rectangles may overlap.
    /// Corners are measured from the top-left corner of the untrimmed picture.
    pub polygons: BTreeMap<String, Vec<[Point; 3]>>,
}

impl Sheet {
    /// Reads a whole file.
    pub fn parse(bytes: &[u8]) -> Result<Self, AssetError> {
        let plist = Plist::parse(bytes)?;
        let Plist::Dict(frames) = plist.get("frames") else {
            return Err(AssetError::NotA("a sprite sheet, for it lists no \"frames\""));
        };
        let metadata = plist.get("metadata");
        let read = match metadata.get("format").number() as i32 {
            0 => format_0,
            1 | 2 => format_1_or_2,
            3 => format_3,
            _ => {
                return Err(AssetError::Unsupported("sheets in formats other than 0 to 3"));
            }
        };
        let mut sheet =
            Self { texture: metadata.get("textureFileName").text().to_owned(), ..Self::default() };
        for (name, frame) in frames {
            let unplaced = || AssetError::damaged(format!("the frame \"{name}\" has no rectangle"));
            let region = read(frame).ok_or_else(unplaced)?;
            sheet.frames.push((name.clone(), region));
            if *frame.get("vertices") != Plist::Absent {
                let torn =
                    || AssetError::damaged(format!("the frame \"{name}\" has a broken polygon"));
                sheet.polygons.insert(name.clone(), triangles(frame).ok_or_else(torn)?);
            }
            for alias in frame.get("aliases").items() {
                sheet.aliases.push((alias.text().to_owned(), name.clone()));
            }
        }
        Ok(sheet)
    }
}

fn format_0(frame: &Plist) -> Option<Region> {
    let number = |key| frame.get(key).number();
    (*frame.get("width") != Plist::Absent).then(|| Region {
        rect: Rect::new(number("x"), number("y"), number("width"), number("height")),
        rotated: false,
        offset: Point::new(number("offsetX"), number("offsetY")),
        // Early versions of Zwoptex wrote these as negative numbers.
        original: Size::new(number("originalWidth").abs(), number("originalHeight").abs()),
        anchor: None,
        center: None,
    })
}

fn format_1_or_2(frame: &Plist) -> Option<Region> {
    let [x, y, width, height] = numbers(frame.get("frame"))?;
    Some(Region {
        rect: Rect::new(x, y, width, height),
        rotated: frame.get("rotated").flag(),
        offset: pair(frame.get("offset")),
        original: pair(frame.get("sourceSize")).into(),
        anchor: None,
        center: None,
    })
}

fn format_3(frame: &Plist) -> Option<Region> {
    let [x, y, _, _] = numbers(frame.get("textureRect"))?;
    let [width, height] = numbers(frame.get("spriteSize"))?;
    Some(Region {
        rect: Rect::new(x, y, width, height),
        rotated: frame.get("textureRotated").flag(),
        offset: pair(frame.get("spriteOffset")),
        original: pair(frame.get("spriteSourceSize")).into(),
        anchor: numbers(frame.get("anchor")).map(Point::from),
        center: None,
    })
}

/// A polygon is two lists of whole numbers: x and y for each vertex, and three vertices for each
/// triangle.
fn triangles(frame: &Plist) -> Option<Vec<[Point; 3]>> {
    let list = |key| frame.get(key).text().split_whitespace().map(|word| word.parse::<i32>().ok());
    let coordinates: Vec<_> = list("vertices").collect::<Option<_>>()?;
    let corner = |index: Option<i32>| {
        let [x, y] = *coordinates.as_chunks().0.get(usize::try_from(index?).ok()?)?;
        Some(Point::new(x as f32, y as f32))
    };
    let corners: Vec<_> = list("triangles").map(corner).collect::<Option<_>>()?;
    let (triangles, rest) = corners.as_chunks();
    rest.is_empty().then(|| triangles.to_vec())
}

fn pair(value: &Plist) -> Point {
    numbers(value).map_or(Point::ZERO, Point::from)
}

/// The numbers in a text such as `{{2, 4}, {30, 40}}`.
fn numbers<const N: usize>(value: &Plist) -> Option<[f32; N]> {
    let parts = value.text().split(['{', '}', ',']).map(str::trim);
    let numbers = parts.filter(|part| !part.is_empty()).map(str::parse);
    let numbers: Vec<f32> = numbers.collect::<Result<_, _>>().ok()?;
    numbers.try_into().ok()
}
