//! Patterns, `string.format`, dates, and numbers to and from text.

use proptest::prelude::*;

use super::{agrees_with_real_lua, each_shown, fill, pick, several, word};
use crate::lua::real::quote;

/// Numerals for every finite double, with round and halfway cases favoured.
fn number() -> BoxedStrategy<String> {
    use prop::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL};
    prop_oneof![
        (POSITIVE | NEGATIVE | NORMAL | SUBNORMAL).prop_map(|number| format!("{number:e}")),
        (-1000..1000, -20..20).prop_map(|(digits, exponent)| format!("{digits}e{exponent}")),
        (-4000..4000).prop_map(|eighths| (f64::from(eighths) / 8.0).to_string()),
        (any::<i64>(), 0..64u32).prop_map(|(bits, shift)| (bits >> shift).to_string()),
        word("1e999 -1e999 99999999999999.5 0.00009999999999999999 1e15 2^63"),
    ]
    .boxed()
}

fn position() -> BoxedStrategy<String> {
    (-9..10).prop_map(|position: i32| position.to_string()).boxed()
}

fn subject() -> BoxedStrategy<String> {
    let byte = pick(["a", "a", "b", "B", "1", " ", "(", ")", "]", "-", "%", "^", "\0", "é"]);
    several(byte, 10, "").prop_map(quote).boxed()
}

#[test]
fn patterns() {
    let piece = prop_oneof![
        4 => word("a a b . . %a %d %s %W %z %p [ab] [^a] [a-c%d] []a] [%]-] %% %("),
        3 => word("* + - ?"),
        2 => word("(a) (.-) (%w+) (b*) () ( ) %1 %2 %b() %f[%w] %f[^a] ^ $"),
        1 => word("[ ] [^ % %b %f %0 \0"),
    ];
    let pattern = several(piece, 6, "").prop_map(quote).boxed();
    let template = several(word("x %0 %1 %2 %% %"), 3, "").prop_map(quote).boxed();
    agrees_with_real_lua(each_shown(fill(
        &[
            "string.find($s, $p)",
            "string.find($s, $p, $i)",
            "string.find($s, $s, $i, true)",
            "string.match($s, $p, $i)",
            "collect(string.gmatch($s, $p))",
            "string.gsub($s, $p, $r)",
            "string.gsub($s, $p, $r, $i)",
            "string.gsub($s, $p, show)",
            "string.gsub($s, $p, {a = 'A', b = false, 1, true})",
        ],
        &[('s', &subject()), ('p', &pattern), ('i', &position()), ('r', &template)],
    )));
}

#[test]
fn substrings() {
    agrees_with_real_lua(each_shown(fill(
        &[
            "($s):sub($i, $i)",
            "($s):byte($i, $i)",
            "($s):byte($i)",
            "($s):rep($i):upper()",
            "$s < $s",
        ],
        &[('s', &subject()), ('i', &position())],
    )));
}

#[test]
fn format() {
    let options = fill(
        &["$f$w", "$f$w.$w"],
        &[
            ('f', &several(word("- + # 0 _"), 3, "")),
            ('w', &pick(["", "", "0", "1", "3", "14", "25"])),
        ],
    );
    agrees_with_real_lua(each_shown(fill(
        &[
            "string.format('<%$o$f>', $n)",
            "string.format('<%$o$d>', $n)",
            "string.format('<%$os|%q>', $s, $s)",
            "string.format('<%$oc>', $i)",
        ],
        &[
            ('o', &options.prop_map(|text| text.replace('_', " ")).boxed()),
            ('f', &word("f e E g G")),
            ('d', &word("d i u o x X")),
            ('n', &number()),
            ('s', &subject()),
            ('i', &position()),
        ],
    )));
}

#[test]
fn numbers_to_and_from_text() {
    let piece =
        word("0 1 9 25 7fffffffffffffff 00000000000001 . . e E p p-107 - + 0x 0x x inf nan \t \0");
    let numeral = several(piece, 6, "").prop_map(quote).boxed();
    agrees_with_real_lua(each_shown(fill(
        &["$n, exact($n)", "exact(tonumber($t))", "exact(tonumber($t, $b))", "exact($t + 1)"],
        &[('n', &number()), ('t', &numeral), ('b', &word("2 8 16 36"))],
    )));
}

#[test]
fn exact_arithmetic() {
    agrees_with_real_lua(each_shown(fill(
        &[
            "exact(math.$f($n))",
            "exact(math.fmod($n, $n))",
            "exact(($n) $o ($n) + 1)",
            "exact(math.ldexp($n, $i))",
        ],
        &[
            ('f', &word("floor ceil abs sqrt modf frexp deg rad")),
            ('o', &word("+ - * / %")),
            ('n', &number()),
            ('i', &position()),
        ],
    )));
}

#[test]
fn dates() {
    let time = (-30_000_000_000..250_000_000_000i64).prop_map(|time| time.to_string()).boxed();
    agrees_with_real_lua(each_shown(fill(
        &[
            "os.date('!%a %B %c %e %G %g %I %j %p %U %u %V %W %w %x %y', $t)",
            "contents(os.date('!*t', $t))",
        ],
        &[('t', &time)],
    )));
}
