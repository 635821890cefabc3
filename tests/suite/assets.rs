//! The readers of images, sprite sheets and fonts, on good files and broken ones.

use std::io::Write;
use std::rc::Rc;

use engine::assets::{builtin_images, placeholder_image};
use engine::{Engine, Files, FixedMetrics, Generation, Point, Rect, Size};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use formats::{AssetError, BitmapFont, FontFile, Image, Pixels, Plist, Region, Sheet, decode_pvr};
use proptest::prelude::*;

fn art(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/art/{name}")).unwrap()
}

fn size(bytes: &[u8]) -> Result<Size, AssetError> {
    Image::parse("any.png".into(), bytes.into()).map(|image| image.size)
}

fn font_file(bytes: &[u8]) -> Result<FontFile, AssetError> {
    FontFile::parse("any.ttf".into(), bytes)
}

fn cause<T: std::fmt::Debug>(result: Result<T, AssetError>) -> String {
    result.unwrap_err().to_string()
}

/// A version 3 texture with three bytes of metadata.
fn pvr3(format: &[u8; 8], flags: u32, [width, height]: [u32; 2], pixels: &[u8]) -> Vec<u8> {
    let rest = [0, 0, height, width, 1, 1, 1, 1, 3].map(u32::to_le_bytes);
    [b"PVR\x03", &flags.to_le_bytes()[..], format, rest.as_flattened(), b"xyz", pixels].concat()
}

fn ccz(pvr: &[u8]) -> Vec<u8> {
    let header = [&b"CCZ!\0\0\0\x02\0\0\0\0"[..], &(pvr.len() as u32).to_be_bytes()].concat();
    let mut encoder = ZlibEncoder::new(header, Compression::default());
    encoder.write_all(pvr).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn images_are_recognised_by_content() {
    for name in ["flag.png", "flag.jpg", "flag.pvr.ccz"] {
        assert_eq!(size(&art(name)), Ok(Size::new(40.0, 20.0)), "{name}");
    }
    assert_eq!(
        cause(size(b"<html>404: not found</html>")),
        "it is not a PNG, JPEG, WebP or PVR image"
    );
}

#[test]
fn broken_images_give_the_cause() {
    for name in ["flag.png", "flag.jpg", "flag.pvr.ccz"] {
        let bytes = art(name);
        assert_eq!(size(&bytes[..bytes.len() * 2 / 3]), Err(AssetError::CutOff), "{name}");
    }
    let mut png = art("flag.png");
    png[50] ^= 1;
    assert_eq!(cause(size(&png)), "it is damaged (a checksum is wrong)");
    assert_eq!(
        cause(size(b"CCZp\0\0\0\0\0\0\0\0\0\0\0\0")),
        "encrypted textures are not supported in Moonlens"
    );
    let pvrtc = pvr3(&3_u64.to_le_bytes(), 0, [8, 8], &[0; 32]);
    assert!(cause(size(&pvrtc)).starts_with("PVR textures with compressed pixels"));
}

#[test]
fn an_image_is_at_most_8192_pixels_a_side() {
    let row = |width: u32| pvr3(b"a\0\0\0\x08\0\0\0", 0, [width, 1], &vec![0; width as usize]);
    assert_eq!(size(&row(8192)), Ok(Size::new(8192.0, 1.0)));
    assert_eq!(cause(size(&row(8193))), "it is 8193×1 pixels (the limit is 8192 a side)");

    let mut jpeg = art("flag.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 7].copy_from_slice(&9000_u16.to_be_bytes());
    assert_eq!(size(&jpeg), Err(AssetError::TooLarge(40, 9000)));
}

#[test]
fn pvr_pixels_are_read_as_opengl_reads_them() {
    let cases: [(&[u8; 8], &[u8], [u8; 4]); 9] = [
        (b"rgba\x08\x08\x08\x08", &[1, 2, 3, 4], [1, 2, 3, 4]),
        (b"bgra\x08\x08\x08\x08", &[1, 2, 3, 4], [3, 2, 1, 4]),
        (b"rgb\0\x08\x08\x08\0", &[1, 2, 3], [1, 2, 3, 255]),
        (b"rgba\x04\x04\x04\x04", &[0x34, 0x12], [0x11, 0x22, 0x33, 0x44]),
        (b"rgba\x05\x05\x05\x01", &[0x01, 0xf8], [255, 0, 0, 255]),
        (b"rgb\0\x05\x06\x05\0", &[0xe0, 0x07], [0, 255, 0, 255]),
        (b"l\0\0\0\x08\0\0\0", &[7], [7, 7, 7, 255]),
        (b"la\0\0\x08\x08\0\0", &[7, 9], [7, 7, 7, 9]),
        (b"a\0\0\0\x08\0\0\0", &[9], [0, 0, 0, 9]),
    ];
    for (format, pixel, rgba) in cases {
        assert_eq!(decode_pvr(&ccz(&pvr3(format, 0, [1, 1], pixel))), Ok((1, rgba.to_vec())));
    }
}

#[test]
fn pvr_textures_can_be_version_2_gzipped_or_premultiplied() {
    let (width, rgba) = decode_pvr(&art("flag.pvr.ccz")).unwrap();
    assert_eq!(
        (width, &rgba[..4], &rgba[39 * 4..40 * 4]),
        (40, &[255, 0, 0, 255][..], &[0, 255, 0, 255][..])
    );

    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&pvr3(b"rgba\x08\x08\x08\x08", 2, [1, 1], &[51, 0, 17, 51])).unwrap();
    assert_eq!(decode_pvr(&gzip.finish().unwrap()), Ok((1, vec![255, 0, 85, 51])));
}

#[test]
fn built_in_images_have_the_shape_that_they_are_listed_with() {
    for image in builtin_images(|_| true) {
        let Pixels::Encoded(bytes) = &image.pixels else { panic!("{} is no PNG", image.name) };
        let density = size(bytes).unwrap().to_point() / image.size.to_point();
        assert!([Point::ONE, Point::splat(2.0)].contains(&density), "{}", image.name);
    }
}

#[test]
fn sheets_are_read_in_all_four_formats() {
    let trimmed = |x, rotated| Region {
        anchor: None,
        center: None,
        rect: Rect::new(x, 2.0, 40.0, 20.0),
        rotated,
        offset: Point::new(5.0, -3.0),
        original: Size::new(60.0, 40.0),
    };
    for (file, name, region) in [
        ("sheet.plist", "zero", trimmed(2.0, false)),
        ("sheet-1.plist", "one", trimmed(2.0, false)),
        ("sheet-2.plist", "旗 & turned", trimmed(46.0, true)),
        ("sheet-3.plist", "three", trimmed(46.0, true)),
    ] {
        let sheet = Sheet::parse(&art(file)).unwrap();
        assert_eq!(sheet.frames.last(), Some(&(name.to_owned(), region)), "{file}");
    }
}

#[test]
fn text_files_read_the_same_when_saved_on_windows() {
    let saved =
        |name| format!("\u{feff}{}", String::from_utf8(art(name)).unwrap().replace('\n', "\r\n"));
    assert_eq!(
        Sheet::parse(saved("sheet-2.plist").as_bytes()).unwrap(),
        Sheet::parse(&art("sheet-2.plist")).unwrap()
    );
    assert_eq!(
        BitmapFont::parse(saved("letters.fnt").as_bytes()).unwrap(),
        BitmapFont::parse(&art("letters.fnt")).unwrap()
    );
}

#[test]
fn broken_sheets_give_the_cause() {
    let sheet = String::from_utf8(art("sheet-1.plist")).unwrap();
    let with = |old, new| cause(Sheet::parse(sheet.replace(old, new).as_bytes()));
    assert_eq!(Sheet::parse(&sheet.as_bytes()[..300]), Err(AssetError::CutOff));
    assert_eq!(with("{40, 20}", "{40}"), "it is damaged (the frame \"one\" has no rectangle)");
    assert_eq!(
        with("<key>offset</key>", ""),
        "it is damaged (line 10: <string> stands where a <key> should)"
    );
    assert_eq!(
        with(">1<", ">4<"),
        "sheets in formats other than 0 to 3 are not supported in Moonlens"
    );
    assert_eq!(with("frames", "other"), "it is not a sprite sheet, for it lists no \"frames\"");
    assert_eq!(cause(Sheet::parse(b"{\"frames\": {}}")), "it is not an XML property list in UTF-8");
    assert_eq!(
        cause(Sheet::parse(b"bplist00")),
        "binary property lists are not supported in Moonlens"
    );
    assert!(
        cause(Plist::parse("<array>".repeat(100_000).as_bytes())).contains("more than 32 deep")
    );
}

#[test]
fn a_binary_bitmap_font_reads_as_its_text_does() {
    let text = "common lineHeight=20\npage id=0 file=\"my font.png\"\n\
        char id=65 x=1 y=2 width=3 height=4 xoffset=-5 yoffset=6 xadvance=7\n\
        kerning first=65 second=65 amount=-2";
    let block =
        |kind: u8, body: &[u8]| [&[kind], &(body.len() as u32).to_le_bytes()[..], body].concat();
    let shorts =
        |values: &[i16]| values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>();
    let binary = [
        b"BMF\x03".to_vec(),
        block(2, &shorts(&[20, 16, 64, 64, 1])),
        block(3, b"my font.png\0"),
        block(4, &shorts(&[65, 0, 1, 2, 3, 4, -5, 6, 7, 0])),
        block(5, &shorts(&[65, 0, 65, 0, -2])),
    ];
    let font = BitmapFont::parse(text.as_bytes()).unwrap();
    assert_eq!((&*font.image, font.kerning('A', 'A')), ("my font.png", -2.0));
    assert_eq!(font.glyph('A').unwrap().offset, Point::new(-5.0, 6.0));
    assert_eq!(BitmapFont::parse(&binary.concat()), Ok(font));
}

#[test]
fn broken_fonts_give_the_cause() {
    let text = String::from_utf8(art("letters.fnt")).unwrap();
    let with = |old, new| cause(BitmapFont::parse(text.replace(old, new).as_bytes()));
    assert_eq!(with("x=10", "x=ten"), "it is damaged (line 7: no number for x)");
    assert_eq!(
        with("chars count=4", "page id=1 file=\"b.png\""),
        "it is not a font of one page, as cocos2d-x requires"
    );
    assert!(with("lineHeight=", "lineHeight=nan was=").ends_with("no number for lineHeight)"));
    assert_eq!(with("page id=0", "gape id=0"), "it is damaged (it names no image)");
    assert!(cause(BitmapFont::parse(&art("flag.png"))).starts_with("it is not a bitmap font"));

    let ttf = art("block.ttf");
    assert_eq!(font_file(&ttf).map(|font| (font.ascent, font.line_height)), Ok((1.0, 1.5)));
    assert_eq!(font_file(&ttf[..ttf.len() - 60]), Err(AssetError::CutOff));
    assert_eq!(font_file(b"ttcf\0\x01\0\0\x7f\xff\xff\xff"), Err(AssetError::CutOff));
    assert_eq!(cause(font_file(text.as_bytes())), "it is not a TrueType or OpenType font");
}

#[test]
fn a_file_that_cannot_be_used_gets_one_warning_that_names_it() {
    let files = Files::new([("res/cut.png", &art("flag.png")[..60]), ("res/a.plist", b"{}")]);
    let mut engine = Engine::new(Generation::Quick3, files, Rc::new(FixedMetrics));
    engine.files.search_paths.add("res", false).unwrap();
    for _ in 0..2 {
        for name in ["cut.png", "absent.png"] {
            let texture = engine.load_texture(name).unwrap();
            assert_eq!(*engine.get(texture).unwrap().image, placeholder_image());
        }
        engine.load_sheet("a.plist", None).unwrap();
        assert_eq!(engine.load_font_file("a.plist"), None);
        assert_eq!(engine.load_bitmap_font("absent.fnt"), None);
        engine.uncache_textures(|_, _| true);
    }
    let warnings = [
        "cannot load the image \"cut.png\": it is cut off before its end",
        "cannot load the image \"absent.png\": there is no such file in the project",
        "cannot load the sprite sheet \"a.plist\": it is not an XML property list in UTF-8",
        "cannot load the font \"a.plist\": it is not a TrueType or OpenType font",
        "cannot load the bitmap font \"absent.fnt\": there is no such file in the project",
    ];
    assert_eq!(engine.take_warnings(), warnings);
}

#[test]
fn a_project_file_wins_over_the_built_in_image_of_its_name() {
    let files = Files::new([("hero.png", art("flag.png"))]);
    let mut engine = Engine::new(Generation::Quick3, files, Rc::new(FixedMetrics));
    let [hero, enemy] = ["hero.png", "enemy.png"].map(|name| engine.load_texture(name).unwrap());
    assert_eq!(engine.texture_size(hero), Size::new(40.0, 20.0));
    assert_eq!(engine.texture_size(enemy), Size::new(96.0, 96.0));
    assert_eq!(engine.take_warnings(), [""; 0]);
}

#[test]
fn checking_an_image_costs_far_less_than_parsing_as_many_bytes() {
    let padded = |name| [art(name), vec![b' '; 100_000]].concat();
    let files = Files::new([("a.png", padded("flag.png")), ("a.plist", padded("sheet-3.plist"))]);
    let mut engine = Engine::new(Generation::Quick3, files, Rc::new(FixedMetrics));
    let texture = engine.load_texture("a.png").unwrap();
    let checking = engine.take_work();
    engine.load_sheet("a.plist", Some(texture)).unwrap();
    let parsing = engine.take_work();
    assert_eq!(engine.take_warnings(), [""; 0]);
    assert!((5..20).contains(&(parsing / checking)), "{checking} against {parsing}");
}

proptest! {
    #[test]
    fn no_damage_to_a_file_makes_a_reader_panic(
        name in prop::sample::select(&["flag.png", "flag.jpg", "flag.pvr.ccz", "sheet-3.plist", "letters.fnt", "block.ttf"]),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..6),
        region in any::<Option<prop::sample::Index>>(),
    ) {
        let mut bytes = art(name);
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(region.map_or(bytes.len(), |region| region.index(bytes.len())));
        let _ = (size(&bytes), decode_pvr(&bytes), Sheet::parse(&bytes), BitmapFont::parse(&bytes), font_file(&bytes));
    }
}
