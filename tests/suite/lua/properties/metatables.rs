//! Graphs of tables and userdata that are each other's metatables and handlers, and keep changing.

use super::{agrees_with_real_lua, fill, several, word};

const OBJECTS: &str = "
local A, B, C, D, U, V = {}, {}, {}, {}, newproxy(), newproxy()
for name, object in pairs({A = A, B = B, C = C, D = D, U = U, V = V}) do names[object] = name end
local function yes(...) show('yes', ...) return 1, 2 end
local function no(...) show('no', ...) end
local function read(object) return object.x end
local function write(object, value) object.x = value end
local function invoke(object) return object:x() end
debug.setmetatable(A, B) debug.setmetatable(B, C) debug.setmetatable(C, D) debug.setmetatable(U, B)
$s";

#[test]
fn graphs() {
    let (table, object) = (word("A B C D"), word("A B C D U V"));
    let holes = [
        ('t', &table),
        ('o', &object),
        ('v', &word("A B C D U V yes no nil false 1 's'")),
        ('h', &word("yes yes no A B C D nil")),
        ('k', &word("'x' 'x' 'y' 1 '__index' '__newindex'")),
        ('l', &word("index index newindex")),
        ('e', &word("add sub mul div mod pow unm concat len eq lt le call metatable")),
        ('b', &word("+ - * / % ^ .. == ~= < <= > >=")),
    ];
    let change = fill(
        &[
            "debug.setmetatable($o, $t)",
            "pcall(setmetatable, $t, nil)",
            "rawset($t, '__$l', $h)",
            "rawset($t, '__$l', $t)",
            "rawset($t, '__$e', $h)",
            "for _, t in ipairs({A, B, C, D}) do rawset(t, '__$e', $h) end",
            "rawset($t, $k, $v)",
        ],
        &holes,
    );
    let action = fill(
        &[
            "return $o[$k]",
            "$o[$k] = $v",
            "return read($o), read($o)",
            "write($o, $v)",
            "return invoke($o)",
            "return $o $b $v",
            "return $v $b $o",
            "return $o $b $o",
            "return -$o",
            "return #$o",
            "return $o($v)",
            "return getmetatable($o), rawget($t, $k)",
        ],
        &holes,
    );
    let step = fill(&["$c", "try(function() $a end)"], &[('c', &change), ('a', &action)]);
    agrees_with_real_lua(fill(&[OBJECTS], &[('s', &several(step, 60, "\n"))]));
}
