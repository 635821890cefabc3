//! Where a breakpoint stops. The machine stops only at statements, and people mark any line.

use lua::{Chunk, Location, Machine, Owner, Proto, Span};
use runtime::World;
use runtime::framework;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
pub struct Breakpoint {
    pub file: String,
    pub line: u32,
}

/// A statement, or a function's closing `end`, at which to stop.
#[derive(Clone, Copy)]
struct Target {
    span: Span,
    /// Whether it stands in for a function's heading, and so stops only as a call begins.
    is_entry: bool,
}

impl Target {
    fn every_time(span: Span) -> Target {
        Target { span, is_entry: false }
    }

    fn entry_of(code: &Proto) -> Target {
        let first = code.statements().next();
        first.map_or(Target::every_time(code.end()), |span| Target { span, is_entry: true })
    }
}

/// Where to stop, each with its file.
#[derive(Clone, Default)]
pub(super) struct Breakpoints(Vec<(Target, String)>);

impl Breakpoints {
    pub fn new(breakpoints: &[Breakpoint], world: &World) -> Breakpoints {
        // A file may not have been loaded yet, so it is compiled here, on a copy.
        let (mut copy, mut stops) = (None, Vec::new());
        for in_file in breakpoints.chunk_by(|a, b| a.file == b.file) {
            let file = &in_file[0].file;
            let own = world.host().engine.files.get(file).map(|file| file.bytes);
            let source = own.or_else(|| Some(framework::source(file)?.as_bytes().into()));
            let Some(source) = source else { continue };
            let lua = copy.get_or_insert_with(|| world.scratch_copy());
            let Ok(main) = lua.load(Chunk::file(file, source, Owner::Project)) else { continue };
            let functions = lua.protos_within(main);
            let targets = in_file.iter().filter_map(|it| stops_for_line(&functions, it.line));
            stops.extend(targets.flatten().map(|target| (target, file.clone())));
        }
        Breakpoints(stops)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn stops_at(&self, at: &Location, is_first_of_call: bool) -> bool {
        self.0.iter().any(|(target, file)| {
            target.span == at.span
                && (is_first_of_call || !target.is_entry)
                && at.chunk.path() == Some(file)
        })
    }

    /// The closing `end` that the machine is about to run, if that is one of them.
    pub fn upcoming_end(&self, lua: &Machine) -> Option<Location> {
        let code = lua.upcoming_end().filter(|_| !self.is_empty())?;
        let end = Location { chunk: code.chunk.clone(), span: code.end(), line: code.last_line };
        self.stops_at(&end, false).then_some(end)
    }
}

/// `functions` are a whole file's, each after the one that it is written in.
fn stops_for_line(functions: &[&Proto], number: u32) -> Option<Vec<Target>> {
    let chunk = &functions.first()?.chunk;
    let line = Span::of_line(&chunk.source, number)?;
    let is_on_line = |span: &Span| (line.start..line.end).contains(&span.start);
    let reaches_line = |span: &Span| span.start < line.end && line.start < span.end;

    let headed: Vec<_> = functions.iter().filter(|code| reaches_line(&code.heading)).collect();
    let entries = headed.iter().map(|code| Target::entry_of(code));
    // On `function Hero:hurt()` it is the calls that are meant, and not the definition.
    let is_definition = |statement: &Span| {
        headed.iter().any(|code| {
            let before = chunk.source.get(statement.start as usize..code.heading.start as usize);
            before.is_some_and(|before| matches!(before.trim_ascii(), b"" | b"local"))
        })
    };
    let statements = functions.iter().flat_map(|code| code.statements()).filter(is_on_line);
    let others = statements.filter(|it| !is_definition(it)).map(Target::every_time);
    let stops: Vec<_> = entries.chain(others).collect();
    if !stops.is_empty() {
        return Some(stops);
    }

    // The line continues a statement, or has no code. The next statement stands in for it then.
    let around = functions.iter().rfind(|code| {
        code.is_top_level() || (code.first_line..=code.last_line).contains(&number)
    })?;
    let not_before = around.statements().filter(|statement| statement.end > line.start);
    let next = not_before.min_by_key(|statement| statement.start).unwrap_or(around.end());
    Some(vec![Target::every_time(next)])
}
