//! Where a function or a class is written, and the comment that goes with it.

use lua::{Machine, Proto, TableRef};
use rustc_hash::FxHashSet;

use super::reading;
use crate::Place;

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
    let name = String::from_utf8_lossy(&lua.heap[lua.heap.field(class, "__cname").as_string()?]);
    let defines = |line: &[u8]| {
        let line = String::from_utf8_lossy(line);
        line.split_once("class(").and_then(|(_, it)| reading::first_string(it)) == Some(&*name)
    };
    let mut searched = FxHashSet::default();
    let methods = lua.heap[class].pairs().filter_map(|(_, value)| value.as_closure());
    methods
        .map(|method| lua.proto(method))
        .filter(|proto| searched.insert(proto.chunk.name.clone()))
        .find_map(|proto| start_of_line(proto, 1 + lines(proto).position(defines)? as u32))
}

pub fn function_definition(proto: &Proto) -> Option<Place> {
    start_of_line(proto, proto.first_line)
}

fn start_of_line(proto: &Proto, line: u32) -> Option<Place> {
    Place::of_line(&proto.chunk, line).map(|place| Place { to: place.from, ..place })
}
