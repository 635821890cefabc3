//! Whole programs, for the compiler and the interpreter. Every loop is bounded.

use proptest::prelude::*;

use super::{agrees_with_real_lua, fill, pick, several, word};

/// `o` takes part in every operation and tells of it, which shows the order of evaluation.
const SURROUNDINGS: &str = "
local o = {}
local meta = {__index = function(_, k) show('index', k) return o end}
for _, e in ipairs({'add', 'sub', 'mul', 'div', 'mod', 'unm', 'concat', 'call', 'newindex'}) do
    meta['__' .. e] = function(...) show(e, ...) return 7, 8 end
end
setmetatable(o, meta)
local up, t, later = 3, {4, 5, x = 6}, {}
g = 9
local function f(...) up = 11 return ... end
try(function(a, b, ...) local c = '2'
$b
return a, b, c end, 1, 2.5, 12, nil)
for _, closure in ipairs(later) do try(closure) end
show(up, g, t[1], t[2], t.x)";

fn expression() -> BoxedStrategy<String> {
    let leaf = prop_oneof![
        12 => word("a b c a b c up g t.x t[1] o 1 2 3.5 '4' (...)"),
        1 => word("nil true false 's' t missing ... f()"),
    ];
    leaf.prop_recursive(4, 16, 3, |inner| {
        fill(
            &[
                "$e $a $e",
                "($e $a$n$e)",
                "$e $l $e",
                "($e $l$n$e)",
                "($e $c $e and $e or $e)",
                "($e / 4 % 3)",
                "(not $e or $e)",
                "- $e",
                "show($e,$n$e)",
                "f($e, ...)",
                "o[ $e]",
                "o$n:m($e)",
                "({$e, x = $e, $e})[1]",
                "select('#', $e, $e)",
                "(function(a, ...) return $e, $e end)($e, 5)",
            ],
            &[
                ('e', &inner),
                ('a', &word("+ - + * ..")),
                ('l', &word("and or")),
                ('c', &word("== ~= == < <= > >=")),
                ('n', &pick([" ", "\n"])),
            ],
        )
    })
    .boxed()
}

fn block() -> BoxedStrategy<String> {
    let value = expression();
    let condition = fill(
        &["$e", "not ($e)", "$e == $e", "$e ~= $e or $e", "not ($e and $e)", "a < $e"],
        &[('e', &value)],
    );
    let simple = fill(
        &[
            "$v = $e;",
            "$v, $v = $e, $e;",
            "$v, $v, $v = $e, f($e, $e);",
            "local $l = $e;",
            "local $l, $l = $e, $c;",
            "show($c, $e, a, b, c);",
            "later[#later + 1] = function() $l = $l return a, b, c end;",
        ],
        &[
            ('v', &word("a b c up g t.x t[1] o[a] o.y")),
            ('l', &word("a b c")),
            ('e', &value),
            ('c', &condition),
        ],
    );
    let statement = simple.prop_recursive(3, 16, 3, move |inner| {
        fill(
            &[
                "do $b end",
                "if $c then $b end",
                "if $c then $b\nelseif $c then $b\nelse $b end",
                "for a = 1, 2 do $b if $c then break end $b end",
                "for b, c in ipairs({3, 4}) do $b end",
                "do local n = 0 while n < 2 and ($c) do n = n + 1 $b end end",
                "do local n = 0 repeat n = n + 1 $b until n == 2 or $c end",
                "try(function(...) $b return $e end, $e);",
                "try(function(b, ...) $b if $c then return f($e) end $b end, 6, 7);",
                "try(coroutine.wrap(function(...) $b coroutine.yield($e) end), $e);",
            ],
            &[('b', &several(inner, 3, "\n")), ('c', &condition), ('e', &value)],
        )
    });
    several(statement, 6, "\n")
}

#[test]
fn whole_programs() {
    agrees_with_real_lua(fill(&[SURROUNDINGS], &[('b', &block())]));
}
