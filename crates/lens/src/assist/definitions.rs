//! Where a function or a class is written, and the comment that goes with it.

use lua::{Machine, Proto, TableRef};
use rustc_hash::FxHashSet;

use crate::Place;
use crate::model::Names;
use crate::source::Tokens;

fn lines(proto: &Proto) -> impl Iterator<Item = &[u8]> {
    proto.chunk.source.split(|&byte| byte == b'\n')
}

/// The comment lines directly above a function, without their dashes.
pub fn comment_above(proto: &Proto) -> Vec<String> {
    let above: Vec<_> = lines(proto).take((proto.first_line as usize).saturating_sub(1)).collect();
    let comment = above.iter().rev().take_while(|line| line.trim_ascii().starts_with(b"--"));
    let text = |line: &&[u8]| {
        String::from_utf8_lossy(line).trim().trim_start_matches('-').trim().to_owned()
    };
    above[above.len() - comment.count()..].iter().map(text).collect()
}

/// The line that says `class("Name"`, in a file where one of the class's methods is written.
pub fn class_definition(lua: &Machine, class: TableRef) -> Option<Place> {
    let name = Names(lua).declared(class)?;
    let defining_line = |proto: &Proto| {
        let tokens = Tokens::of(&proto.chunk);
        let call = tokens.list.windows(3).find(|call| {
            [call[0].text, call[1].text] == ["class", "("] && call[2].string() == Some(&name)
        })?;
        Some(call[0].line)
    };
    let mut searched = FxHashSet::default();
    let methods = lua.heap[class].pairs().filter_map(|(_, value)| value.as_closure());
    methods
        .map(|method| lua.proto(method))
        .filter(|proto| searched.insert(proto.chunk.name.clone()))
        .find_map(|proto| start_of_line(proto, defining_line(proto)?))
}

pub fn function_definition(proto: &Proto) -> Option<Place> {
    start_of_line(proto, proto.first_line)
}

fn start_of_line(proto: &Proto, line: u32) -> Option<Place> {
    Place::of_line(&proto.chunk, line).map(|place| Place { to: place.from, ..place })
}
