//! Closures, their upvalues, and who shares them.

use lens::objects::{ArrowKind, Diagram, DiagramQuery, ObjectKind};
use lens::time::Command::Step;
use project::Dialect::Plain;
use project::Language;

use super::Lens;

const COUNTERS: &str = r#"local function counter()
    local count = 0
    local function add()
        count = count + 1
        return count
    end
    local function read() return count end
    return { add = add, read = read }
end
local a, b = counter(), counter()
a.add()"#;

fn paused_at(source: &str, line: u32) -> Lens {
    let mut lens = Lens::open(source, Plain);
    lens.break_at(line);
    lens.play_to(1);
    lens
}

fn diagram(lens: &mut Lens) -> Diagram {
    lens.session.objects(&DiagramQuery { series: Some(1), ..DiagramQuery::default() }, Language::En)
}

#[test]
fn only_the_closures_of_one_call_share_its_local() {
    let mut lens = paused_at(COUNTERS, 4);
    assert_eq!(lens.session.stack()[0].upvalues[0].shared_with, ["read"]);
    diagram(&mut lens);
    lens.go(Step);
    let cards = diagram(&mut lens).cards.into_iter().filter(|it| it.kind == ObjectKind::Closure);
    let seen: Vec<_> = cards
        .map(|card| {
            let count = &card.upvalues[0];
            format!("{} {} {} {}", card.name, count.value, count.shared_with[0], count.is_changed)
        })
        .collect();
    assert_eq!(
        seen,
        ["add 1 read true", "read 1 add true", "add 0 read false", "read 0 add false"]
    );
}

#[test]
fn an_index_function_is_joined_to_the_tables_that_it_closes_over() {
    let source = r#"local store, type = {}, type
local proxy = setmetatable({}, { __index = function(_, key) return type(store[key]) end })
return"#;
    let diagram = diagram(&mut paused_at(source, 3));
    let name = |id| &*diagram.cards.iter().find(|card| card.id == id).unwrap().name;
    let mut arrows: Vec<_> =
        diagram.arrows.iter().map(|it| (name(it.from), it.kind, name(it.to))).collect();
    arrows.sort_by_key(|arrow| arrow.0);
    let expected = [
        ("main.lua:2", ArrowKind::Upvalue, "store"),
        ("proxy", ArrowKind::Metatable, "proxy’s metatable"),
        ("proxy’s metatable", ArrowKind::Index, "main.lua:2"),
    ];
    assert_eq!(arrows, expected);
}

#[test]
fn a_method_that_captures_only_its_class_has_no_card() {
    let source =
        "local A = {}\nA.__index = A\nfunction A.new() return A end\nlocal new = A.new\nreturn";
    assert_eq!(diagram(&mut paused_at(source, 5)).cards.len(), 1);
}
