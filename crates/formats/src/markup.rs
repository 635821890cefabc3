//! A piece of XML in which text and tags alternate, as rich text is written.

use quick_xml::events::Event;

use super::AssetError;
use super::xml::{lenient_reader, resolve};

const MAX_DEPTH: usize = 64;

#[derive(Debug, PartialEq)]
pub enum Markup {
    /// A tag's name and attributes.
    Open(String, Vec<(String, String)>),
    /// Closes the tag that was opened last, whatever name it gives.
    Close,
    Text(String),
}

impl Markup {
    /// Reads as cocos2d-x does. Text that is all white space is dropped, and an entity that XML
    /// does not know stands for itself.
    pub fn parse(source: &str) -> Result<Vec<Self>, AssetError> {
        let mut reader = lenient_reader(source);
        reader.config_mut().check_end_names = false;
        let (mut pieces, mut text, mut depth) = (Vec::new(), String::new(), 0_usize);
        loop {
            let event = reader.read_event().map_err(|it| AssetError::damaged(it.to_string()))?;
            match &event {
                Event::Text(more) => text += more,
                Event::GeneralRef(name) => text += &resolve(&format!("&{};", &**name)),
                _ if text.trim_ascii().is_empty() => text.clear(),
                _ => pieces.push(Self::Text(std::mem::take(&mut text))),
            }
            match event {
                Event::Start(tag) => {
                    depth += 1;
                    AssetError::at_most(depth, MAX_DEPTH, "levels of nesting")?;
                    let mut attributes = Vec::new();
                    for attribute in tag.attributes().with_checks(false) {
                        let it = attribute.map_err(|it| AssetError::damaged(it.to_string()))?;
                        attributes.push((it.key.as_ref().to_owned(), resolve(&it.value)));
                    }
                    pieces.push(Self::Open(tag.name().as_ref().to_owned(), attributes));
                }
                Event::End(_) => {
                    depth = depth.saturating_sub(1);
                    pieces.push(Self::Close);
                }
                Event::Eof if depth > 0 => return Err(AssetError::damaged("a tag is not closed")),
                Event::Eof => return Ok(pieces),
                _ => {}
            }
        }
    }
}
