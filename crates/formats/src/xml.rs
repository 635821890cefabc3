//! What every reader of XML shares, and a tree of elements for the formats that keep their data in
//! attributes.

use std::fmt::Display;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{AssetError, file_name};

const MAX_DEPTH: usize = 64;
const MAX_ELEMENTS: usize = 500_000;

#[derive(Debug, Default)]
pub(crate) struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    /// The text directly inside it.
    pub text: String,
}

impl Element {
    /// Reads a document whose outermost element must be `root`. If it is not, the error says that
    /// the file is not a `kind`.
    pub fn parse(bytes: &[u8], root: &str, kind: &'static str) -> Result<Self, AssetError> {
        let text = file_name::from_bytes(bytes);
        let mut reader = lenient_reader(&text);
        let (mut open, mut count) = (Vec::<Self>::new(), 0);
        loop {
            let event = reader.read_event();
            let fault = |what: quick_xml::Error| damage_at(&text, &reader, what);
            match (event, open.last_mut()) {
                (Ok(Event::Start(start)), None) if start.name().as_ref() != root => break,
                (Ok(Event::Start(start)), _) => {
                    count += 1;
                    AssetError::at_most(count, MAX_ELEMENTS, "XML elements")?;
                    AssetError::at_most(open.len() + 1, MAX_DEPTH, "levels of nesting")?;
                    open.push(Self::opened_by(&start).map_err(fault)?);
                }
                (Ok(Event::End(_)), _) => match (open.pop(), open.last_mut()) {
                    (Some(closed), Some(parent)) => parent.children.push(closed),
                    (closed, _) => return closed.ok_or(AssetError::NotA(kind)),
                },
                (Ok(Event::Text(text)), Some(element)) => element.text += &text,
                (Ok(Event::CData(text)), Some(element)) => element.text += &text,
                (Ok(Event::Eof), Some(_)) | (Err(quick_xml::Error::Syntax(_)), Some(_)) => {
                    return Err(AssetError::CutOff);
                }
                (Err(quick_xml::Error::Syntax(_)), None) if text.starts_with('<') => {
                    return Err(AssetError::CutOff);
                }
                (Ok(Event::Eof) | Err(_), None) => break,
                (Err(error), Some(_)) => return Err(fault(error)),
                _ => {}
            }
        }
        Err(AssetError::NotA(kind))
    }

    fn opened_by(start: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut element = Self { name: start.name().as_ref().to_owned(), ..Self::default() };
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            element.attributes.push((attribute.key.as_ref().to_owned(), resolve(&attribute.value)));
        }
        Ok(element)
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(name, _)| name == attribute);
        found.map(|(_, value)| value.as_str())
    }

    /// An attribute that is absent reads as empty.
    pub fn string(&self, attribute: &str) -> &str {
        self.get(attribute).unwrap_or_default()
    }

    /// An attribute that is absent, or is no number, reads as zero.
    pub fn number(&self, attribute: &str) -> f32 {
        number(self.string(attribute))
    }

    pub fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Every element below this one, in the order of the file.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut pending: Vec<_> = self.children.iter().rev().collect();
        std::iter::from_fn(move || {
            pending.pop().inspect(|next| pending.extend(next.children.iter().rev()))
        })
    }
}

/// A reader that gives `<a/>` as a start and an end, and lets a stray `&` be, as the original does.
pub(crate) fn lenient_reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    reader
}

/// The text with its entities replaced. If XML does not know one of them, they stand as written.
pub(crate) fn resolve(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}

/// An error that names the line of `text` that the reader has come to.
pub(crate) fn damage_at(text: &str, reader: &Reader<&[u8]>, what: impl Display) -> AssetError {
    let read = text.bytes().take(reader.buffer_position() as usize);
    let line = 1 + read.filter(|&byte| byte == b'\n').count();
    AssetError::damaged(format!("line {line}: {what}"))
}

/// The finite number that a text spells, or else zero.
pub(crate) fn number(text: &str) -> f32 {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite()).unwrap_or(0.0)
}
