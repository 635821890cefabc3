//! Tables and their library. `tests/sweeps/tables.lua` has `#` with holes, and the order of `pairs`.

use proptest::prelude::*;

use super::{agrees_with_real_lua, fill, several, word};

fn small() -> BoxedStrategy<String> {
    (0..40).prop_map(|number: i32| number.to_string()).boxed()
}

#[test]
fn lists() {
    let operation = fill(
        &[
            "t[#t + 1] = $n",
            "t[#t] = nil",
            "table.insert(t, $n)",
            "table.insert(t, $n % (#t + 1) + 1, $n)",
            "show(table.remove(t))",
            "show(table.remove(t, $n))",
            "for i = #t + $n, #t + 1, -1 do t[i] = i end",
            "show(unpack(t, $n, $n))",
            "try(table.concat, t, ',', $n, $n)",
            "table.sort(t)",
            "table.sort(t, function(a, b) return a % 5 < b % 5 end)",
            "t = {unpack(t)}",
            "show(#t, table.maxn(t), table.concat(t, ' '))",
        ],
        &[('n', &small())],
    );
    let operations = several(operation, 40, "\n");
    agrees_with_real_lua(fill(&["local t = {}\n$o\nshow(contents(t))"], &[('o', &operations)]));
}

#[test]
fn maps() {
    let key =
        prop_oneof![small(), word("'a' 'b' 'c' '1' true false -1 0.5 2^31 2^53 1e999")].boxed();
    let operation = fill(
        &[
            "t[$k] = $n",
            "t[$k] = nil",
            "show(t[$k])",
            "for i = $n, $n do t[i] = i end",
            "for i = $n, $n do t['k' .. i] = i end",
            "for i = $n, $n do t[i], t['k' .. i] = nil end",
            "for k, v in pairs(t) do t[k] = v % 3 ~= $n % 3 and v + 1 or nil end",
            "for i, v in ipairs(t) do show(i, v) end",
            "show(#t == 0 or t[#t] ~= nil, t[#t + 1], table.maxn(t))",
            "collectgarbage()",
            "show(contents(t))",
        ],
        &[('k', &key), ('n', &small())],
    );
    let operations = several(operation, 40, "\n");
    agrees_with_real_lua(fill(&["local t = {}\n$o\nshow(contents(t))"], &[('o', &operations)]));
}

#[test]
fn sorting_makes_the_same_comparisons() {
    let order = word("a<b a>b a<=b a%3<b%3 a~=b a%2==0");
    agrees_with_real_lua(fill(
        &[
            "local t = {$l}\ntry(table.sort, t, function(a, b) show(a, b) return $o end)\nshow(contents(t))",
        ],
        &[('l', &several(small(), 30, ",")), ('o', &order)],
    ));
}
