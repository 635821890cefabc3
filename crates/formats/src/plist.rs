//! XML property lists, read as leniently as cocos2d-x reads them: tools put numbers in strings and
//! fractions in `<integer>`, and a key that is absent reads as zero.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::escape::partial_escape;
use quick_xml::events::Event;

use super::xml::{damage_at, lenient_reader, resolve};
use super::{AssetError, file_name};

/// How deeply a property list can nest.
pub const MAX_PLIST_DEPTH: usize = 32;

/// One value of a property list.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Plist {
    /// What an absent key holds.
    #[default]
    Absent,
    Bool(bool),
    Number(f64),
    /// A string, a date, or data that is still in Base64.
    Text(String),
    List(Vec<Plist>),
    Dict(BTreeMap<String, Plist>),
}

impl Plist {
    /// Reads a whole file.
    pub fn parse(bytes: &[u8]) -> Result<Self, AssetError> {
        if bytes.starts_with(b"bplist") {
            return Err(AssetError::Unsupported("binary property lists"));
        }
        let text = file_name::from_bytes(bytes);
        Parser { text: &text, reader: lenient_reader(&text) }.document()
    }

    /// The text of a file that holds this value.
    pub fn to_xml(&self) -> String {
        let mut xml =
            String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n");
        self.write(&mut xml);
        xml + "</plist>\n"
    }

    fn write(&self, xml: &mut String) {
        match self {
            Self::Absent => {}
            Self::Bool(flag) => *xml += &format!("<{flag}/>\n"),
            Self::Number(number) => *xml += &format!("<real>{number}</real>\n"),
            Self::Text(text) => *xml += &format!("<string>{}</string>\n", partial_escape(text)),
            Self::List(items) => {
                *xml += "<array>\n";
                items.iter().for_each(|item| item.write(xml));
                *xml += "</array>\n";
            }
            Self::Dict(entries) => {
                *xml += "<dict>\n";
                for (key, value) in entries.iter().filter(|(_, value)| **value != Self::Absent) {
                    *xml += &format!("<key>{}</key>\n", partial_escape(key));
                    value.write(xml);
                }
                *xml += "</dict>\n";
            }
        }
    }

    /// A dictionary's value under `key`.
    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Dict(entries) => entries.get(key).unwrap_or(&Self::Absent),
            _ => &Self::Absent,
        }
    }

    pub fn number(&self) -> f32 {
        match self {
            Self::Number(number) => *number as f32,
            Self::Text(text) => text.trim().parse().unwrap_or(0.0),
            Self::Bool(flag) => u8::from(*flag).into(),
            _ => 0.0,
        }
    }

    pub fn flag(&self) -> bool {
        match self {
            Self::Text(text) => !matches!(text.as_str(), "0" | "false"),
            other => other.number() != 0.0,
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
}

impl<'a> Parser<'a> {
    fn document(&mut self) -> Result<Plist, AssetError> {
        let not_a_plist = AssetError::NotA("an XML property list in UTF-8");
        match self.next_element() {
            Ok(Some(tag)) if tag == "plist" => match self.next_element()? {
                Some(tag) => self.value(&tag, 0),
                None => Err(not_a_plist),
            },
            Ok(Some(tag)) if tag == "dict" || tag == "array" => self.value(&tag, 0),
            _ => Err(not_a_plist),
        }
    }

    /// Opens the next element and gives its tag, or else closes the enclosing one.
    fn next_element(&mut self) -> Result<Option<String>, AssetError> {
        loop {
            match self.event()? {
                Event::Start(start) => {
                    return Ok(Some(start.name().as_ref().to_owned()));
                }
                Event::End(_) => return Ok(None),
                _ => {}
            }
        }
    }

    fn value(&mut self, tag: &str, depth: usize) -> Result<Plist, AssetError> {
        if depth > MAX_PLIST_DEPTH {
            return Err(self.fault(format!("values nest more than {MAX_PLIST_DEPTH} deep")));
        }
        Ok(match tag {
            "dict" => Plist::Dict(self.entries(depth)?),
            "array" => {
                let mut items = Vec::new();
                while let Some(tag) = self.next_element()? {
                    items.push(self.value(&tag, depth + 1)?);
                }
                Plist::List(items)
            }
            "string" | "data" | "date" => Plist::Text(self.content()?),
            "integer" | "real" => Plist::Number(self.content()?.trim().parse().unwrap_or(0.0)),
            "true" | "false" => self.content().map(|_| Plist::Bool(tag == "true"))?,
            _ => return Err(self.fault(format!("<{tag}> stands where a value should"))),
        })
    }

    fn entries(&mut self, depth: usize) -> Result<BTreeMap<String, Plist>, AssetError> {
        let mut entries = BTreeMap::new();
        while let Some(tag) = self.next_element()? {
            if tag != "key" {
                return Err(self.fault(format!("<{tag}> stands where a <key> should")));
            }
            let key = self.content()?;
            let Some(tag) = self.next_element()? else {
                return Err(self.fault(format!("the key \"{key}\" has no value")));
            };
            entries.insert(key, self.value(&tag, depth + 1)?);
        }
        Ok(entries)
    }

    /// The text up to the end of the open element.
    fn content(&mut self) -> Result<String, AssetError> {
        let mut content = String::new();
        loop {
            match self.event()? {
                Event::Text(text) => content += &text,
                Event::CData(text) => content += &text,
                Event::GeneralRef(name) => content += &resolve(&format!("&{};", &*name)),
                Event::Start(_) => return Err(self.fault("an element is not closed")),
                Event::End(_) => return Ok(content),
                _ => {}
            }
        }
    }

    fn event(&mut self) -> Result<Event<'a>, AssetError> {
        match self.reader.read_event() {
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => Err(AssetError::CutOff),
            Ok(event) => Ok(event),
            Err(error) => Err(self.fault(error)),
        }
    }

    fn fault(&self, what: impl std::fmt::Display) -> AssetError {
        damage_at(self.text, &self.reader, what)
    }
}
