//! Reading `checks.lua`. `docs/teaching.md` describes it.

use lua::{Chunk, Flavor, Host, Machine, Owner, State, Status, Stream, TableRef, Value};
use lua::{check_syntax, stdlib};
use project::{Dialect, File, Language, Refusal, message};
use runtime::{CheckScript, Gestures};

use super::lesson::LessonFault;

pub const CHECKS_FILE: &str = "checks.lua";

/// The most checks that a lesson can have, and the most frames that one can play.
pub const MAX_CHECKS: usize = 50;
pub const MAX_CHECK_FRAMES: u32 = 3_600;

pub const DEFAULT_FRAMES: u32 = 10;
const READING_FUEL: u64 = 1_000_000;
pub const MAX_LIST_ITEMS: usize = 1_000;

const FIELDS: &str =
    "title prepare frames taps drags keys probe prints gives shows hides lookup answeredBy";

/// One run of the solution, and what must be true of it.
#[derive(Default)]
pub struct Check {
    pub script: CheckScript,
    pub gestures: Gestures,
    pub prints: Option<Vec<String>>,
    pub gives: Option<String>,
    pub shows: Vec<String>,
    pub hides: Vec<String>,
    /// A key, and the place that must answer the last read of it.
    pub lookup: Option<(String, String)>,
}

pub fn read(file: &File, language: Language) -> Result<(Option<Dialect>, Vec<Check>), LessonFault> {
    let (lua, root) = evaluate(file, language).map_err(LessonFault)?;
    let reader = |table| Reader { lua: &lua, table, language };
    let in_file = |problem| LessonFault(format!("{CHECKS_FILE}: {problem}"));
    let dialect = reader(root).dialect().map_err(in_file)?;
    let count = lua.heap[root].length();
    if !(1..=MAX_CHECKS).contains(&count) {
        return Err(in_file(
            message!(
                "a lesson has from 1 to {MAX_CHECKS} checks, and this one has {count}.",
                "一个练习要有 1 到 {MAX_CHECKS} 项检查，这里有 {count} 项。"
            )
            .text(language),
        ));
    }
    let checks = (1..=count).map(|number| {
        let table = lua.heap[root].get(number).as_table();
        let table =
            table.ok_or_else(|| message!("it must be a table.", "它必须是一个表。").text(language));
        table.and_then(|table| reader(table).check()).map_err(|problem| {
            in_file(
                message!("check {number}: {problem}", "第 {number} 项检查：{problem}")
                    .text(language),
            )
        })
    });
    Ok((dialect, checks.collect::<Result<_, _>>()?))
}

/// The page's own thread reads checks, and it has none of the engine's code.
#[derive(Clone)]
struct Nowhere;

impl State for Nowhere {}

impl Host for Nowhere {
    fn write(&mut self, _: Stream, _: &[u8]) {}

    fn clock(&self, _: u64) -> f64 {
        0.0
    }

    fn time(&self, _: u64) -> f64 {
        0.0
    }
}

/// Runs the file as plain Lua, for the table that it returns.
fn evaluate(file: &File, language: Language) -> Result<(Machine, TableRef), String> {
    let mut lua = Machine::new(Flavor::Standard, Nowhere);
    stdlib::open(&mut lua);
    let chunk = Chunk::file(CHECKS_FILE, file.bytes[..].into(), Owner::Project);
    let function = lua.load(chunk).map_err(|error| lossy(&error.message))?;
    lua.start(function.into(), &[]);
    let table = match lua.run(READING_FUEL) {
        Status::Finished => lua.results().first().and_then(|root| root.as_table()),
        Status::Failed(error) => return Err(plainly(&lua, error)),
        Status::Halted(_) => None,
        Status::Paused => {
            return Err(message!(
                "{CHECKS_FILE} was still running after {READING_FUEL} instructions.",
                "{CHECKS_FILE} 执行了 {READING_FUEL} 条指令之后仍未结束。"
            )
            .text(language));
        }
    };
    let table = table.ok_or_else(|| {
        message!(
            "{CHECKS_FILE} must return a list of checks.",
            "{CHECKS_FILE} 必须返回一个由检查组成的列表。"
        )
        .text(language)
    })?;
    Ok((lua, table))
}

/// Refuses Lua that no dialect would take. What only the lesson's own refuses fails its check.
pub(super) fn compile(name: &str, code: &str) -> Result<(), String> {
    let check =
        |flavor| check_syntax(Chunk::file(name, code.as_bytes().into(), Owner::Project), flavor);
    match check(Flavor::Standard) {
        Err(error) if check(Flavor::LuaJit).is_err() => Err(lossy(&error.message)),
        _ => Ok(()),
    }
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A value as `print` writes it, but with no metamethod called.
pub(super) fn plainly(lua: &Machine, value: Value) -> String {
    let mut text = Vec::new();
    lua.heap.write_plainly(value, &mut text);
    lossy(&text)
}

/// Reads one table's fields. An error is a sentence about them.
#[derive(Clone, Copy)]
struct Reader<'a> {
    lua: &'a Machine,
    table: TableRef,
    language: Language,
}

impl Reader<'_> {
    fn dialect(self) -> Result<Option<Dialect>, String> {
        self.allow_only("dialect", self.lua.heap[self.table].length())?;
        let name = self.text("dialect")?;
        name.map(|name| {
            name.parse::<Dialect>().map_err(|error| error.message().text(self.language))
        })
        .transpose()
    }

    fn check(self) -> Result<Check, String> {
        self.allow_only(FIELDS, 0)?;
        let list = |field| self.list(field).map(Option::unwrap_or_default);
        let gestures = Gestures::parse(&list("taps")?, &list("drags")?, &list("keys")?);
        let check = Check {
            script: CheckScript {
                title: self.title()?,
                prepare: self.code("prepare")?,
                probe: self.code("probe")?,
                frames: self.frames()?,
            },
            gestures: gestures.map_err(|error| error.message().text(self.language))?,
            prints: self.list("prints")?,
            gives: self.text("gives")?,
            shows: self.list("shows")?.unwrap_or_default(),
            hides: self.list("hides")?.unwrap_or_default(),
            lookup: self.text("lookup")?.zip(self.text("answeredBy")?),
        };
        for (field, partner) in
            [("gives", "probe"), ("lookup", "answeredBy"), ("answeredBy", "lookup")]
        {
            if !self.field(field).is_nil() && self.field(partner).is_nil() {
                return Err(message!(
                    "{field} needs {partner}.",
                    "有 {field} 就必须有 {partner}。"
                )
                .text(self.language));
            }
        }
        self.complete(check)
    }

    /// Refuses a check that could never fail, or whose gestures would never be made.
    fn complete(self, check: Check) -> Result<Check, String> {
        let looks = !check.shows.is_empty() || !check.hides.is_empty() || check.lookup.is_some();
        if !looks && check.prints.is_none() && check.gives.is_none() {
            return Err(message!(
                "it expects nothing. Give it prints, gives, shows, hides or lookup.",
                "它没有任何预期。请加上 prints、gives、shows、hides 或 lookup。"
            )
            .text(self.language));
        }
        let needed = check.gestures.last_frame();
        if needed > check.script.frames {
            return Err(message!(
                "its gestures need frames = {needed} or more.",
                "它的手势需要 frames 至少为 {needed}。"
            )
            .text(self.language));
        }
        Ok(check)
    }

    fn field(self, name: &str) -> Value {
        self.lua.heap.field(self.table, name)
    }

    /// Refuses any key but these names and the first `items` numbers.
    fn allow_only(self, names: &str, items: usize) -> Result<(), String> {
        let keys = self.lua.heap[self.table].pairs();
        let is_item = |key: &Value| {
            key.as_number().is_some_and(|index| (1.0..=items as f64).contains(&index))
        };
        let mut keys =
            keys.map(|(key, _)| key).filter(|key| !is_item(key)).map(|key| plainly(self.lua, key));
        match keys.find(|key| names.split(' ').all(|name| name != key)) {
            Some(key) => Err(message!(
                "\"{key}\" is not a field. The fields are: {names}.",
                "没有“{key}”这个字段。可用的字段有：{names}。"
            )
            .text(self.language)),
            None => Ok(()),
        }
    }

    fn as_text(self, name: &str, value: Value) -> Result<String, String> {
        if value.as_table().is_some() || value.is_function() {
            return Err(message!("{name} must be text.", "{name} 必须是文本。").text(self.language));
        }
        Ok(plainly(self.lua, value))
    }

    fn text(self, name: &str) -> Result<Option<String>, String> {
        let value = self.field(name).non_nil();
        value.map(|value| self.as_text(name, value)).transpose()
    }

    /// One text stands for a list of it alone.
    fn list(self, name: &str) -> Result<Option<Vec<String>>, String> {
        let Some(list) = self.field(name).as_table() else {
            return Ok(self.text(name)?.map(|text| vec![text]));
        };
        let list = &self.lua.heap[list];
        if list.length() > MAX_LIST_ITEMS {
            return Err(message!(
                "{name} may have {MAX_LIST_ITEMS} items.",
                "{name} 最多只能有 {MAX_LIST_ITEMS} 项。"
            )
            .text(self.language));
        }
        let items = (1..=list.length()).map(|index| self.as_text(name, list.get(index)));
        items.collect::<Result<_, _>>().map(Some)
    }

    fn title(self) -> Result<String, String> {
        let title = match self.field("title").as_table() {
            Some(table) => {
                Reader { table, ..self }.text(&message!("en", "zh").text(self.language))?
            }
            None => self.text("title")?,
        };
        title.ok_or_else(|| {
            message!(
                "it needs a title: a text, or a table with both en and zh.",
                "它需要 title：一段文本，或同时带有 en 和 zh 的表。"
            )
            .text(self.language)
        })
    }

    fn code(self, name: &str) -> Result<Option<String>, String> {
        let code = self.text(name)?;
        if let Some(code) = &code {
            compile(name, code)?;
        }
        Ok(code.as_deref().map(unindented))
    }

    fn frames(self) -> Result<u32, String> {
        let Some(frames) = self.text("frames")? else {
            return Ok(DEFAULT_FRAMES);
        };
        let frames = frames.parse().ok().filter(|&it| it <= MAX_CHECK_FRAMES);
        frames.ok_or_else(|| {
            message!(
                "frames must be a whole number from 0 to {MAX_CHECK_FRAMES}.",
                "frames 必须是 0 到 {MAX_CHECK_FRAMES} 之间的整数。"
            )
            .text(self.language)
        })
    }
}

/// Code from a long string, without the indentation that it has in `checks.lua`. A long string
/// of its own keeps the text that it was given.
fn unindented(code: &str) -> String {
    if code.contains("[[") || code.contains("[=") || code.contains("\\\n") {
        return code.to_owned();
    }
    let lines = code.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let first = lines.clone().next().unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let lines = lines.map(|line| line.strip_prefix(margin).unwrap_or(line));
    Vec::from_iter(lines).join("\n")
}
