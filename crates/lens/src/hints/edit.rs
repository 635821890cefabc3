//! The changes to a project that hints propose.

use lua::{Location, Proto, Span};
use project::{Dialect, File, Message, Project, message};

use crate::source::Heading;

#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub label: Message,
    /// Places in one file, in order, each with the text to put there.
    pub changes: Vec<(Location, String)>,
    /// Paths that the project does not have yet, with their text.
    pub new_files: Vec<(String, String)>,
    /// The dialect to switch to.
    pub dialect: Option<Dialect>,
}

impl Edit {
    pub fn apply(&self, project: &mut Project) {
        if let Some((first, _)) = self.changes.first()
            && let Some(file) =
                project.files.iter_mut().find(|file| Some(&*file.path) == first.chunk.path())
        {
            for (Location { span, .. }, text) in self.changes.iter().rev() {
                file.bytes.splice(span.start as usize..span.end as usize, text.bytes());
            }
        }
        let added = self.new_files.iter().map(|(path, text)| File::new(path, text.as_bytes()));
        project.files.extend(added);
        project.dialect = self.dialect.unwrap_or(project.dialect);
    }

    /// Where a place begins once the edit is made. One in replaced text goes to its replacement.
    pub(super) fn moved(&self, place: &Location) -> u32 {
        let start = place.span.start;
        let (mut added, mut removed) = (0, 0);
        for (Location { span, .. }, text) in self.changes_to(place) {
            if span.end <= start {
                added += text.len() as u32;
            }
            removed += span.end.min(start).saturating_sub(span.start);
        }
        start + added - removed
    }

    /// Whether a place in the edited project begins with text that the edit wrote, or holds some
    /// that it put in place of other text.
    pub(super) fn wrote(&self, place: &Location) -> bool {
        let mut shift = 0;
        self.changes_to(place).any(|(Location { span, .. }, text)| {
            let start = span.start.saturating_add_signed(shift);
            let written = start..start + text.len() as u32;
            shift += text.len() as i32 - (span.end - span.start) as i32;
            written.contains(&place.span.start)
                || span.start < span.end && (place.span.start..place.span.end).contains(&start)
        })
    }

    fn changes_to(&self, place: &Location) -> impl Iterator<Item = &(Location, String)> {
        self.changes.iter().filter(|(at, _)| at.chunk.name == place.chunk.name)
    }
}

/// The change that replaces the bytes from `start` to `end` of a place's file.
pub(super) fn change(within: &Location, start: u32, end: u32, text: &str) -> (Location, String) {
    (Location { span: Span { start, end }, ..within.clone() }, text.to_owned())
}

/// The edit that makes that one change.
pub(super) fn replace(label: Message, within: &Location, start: u32, end: u32, text: &str) -> Edit {
    Edit { label, changes: vec![change(within, start, end, text)], ..Edit::default() }
}

/// The edit that puts `text` there, and is called by it.
pub(super) fn write(within: &Location, start: u32, end: u32, text: &str) -> Edit {
    let shown = text.trim();
    replace(message!("Write {shown}", "改为 {shown}"), within, start, end, text)
}

/// The edit that puts `statement` on a line of its own, in front of the code at `offset`.
pub(super) fn add_before(within: &Location, offset: u32, statement: &str) -> Edit {
    let indent = indent_at(within, offset);
    let label = message!("Add {statement}", "加上 {statement}");
    replace(label, within, offset, offset, &format!("{statement}\n{indent}"))
}

/// The edit that makes `statement` a function's first.
pub(super) fn add_at_start(function: Heading, statement: &str) -> Edit {
    let (at, label) = (function.location(), message!("Add {statement}", "加上 {statement}"));
    replace(label, &at, at.span.end, at.span.end, &format!("\n    {statement}"))
}

/// The edit that makes `statement` the last line of a place's file.
pub(super) fn add_at_end(within: &Location, statement: &str) -> Edit {
    let source = &within.chunk.source;
    let (end, gap) = (source.len() as u32, if source.ends_with(b"\n") { "" } else { "\n" });
    let label = message!("Add {statement}", "加上 {statement}");
    replace(label, within, end, end, &format!("{gap}\n{statement}\n"))
}

/// The edit that makes `statement` a function's last.
pub(super) fn add_last(function: &Proto, statement: &str) -> Edit {
    let (at, end) = (Heading::of(function).location(), function.end().start);
    let indent = indent_at(&at, end);
    let begins_line = at.chunk.source[..end as usize - indent.len()].ends_with(b"\n");
    let text =
        if begins_line { format!("    {statement}\n{indent}") } else { format!("{statement} ") };
    replace(message!("Add {statement}", "加上 {statement}"), &at, end, end, &text)
}

/// The blanks that stand right before an offset.
pub(super) fn indent_at(within: &Location, offset: u32) -> String {
    let before = &within.chunk.source[..offset as usize];
    let length = before.iter().rev().take_while(|byte| b" \t".contains(byte)).count();
    String::from_utf8_lossy(&before[before.len() - length..]).into_owned()
}
