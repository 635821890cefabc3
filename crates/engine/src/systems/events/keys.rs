//! The engine's key codes for the browser's key names.

use super::{Event, EventDetail};
use crate::{Engine, Operation, Quirks};

pub const ESCAPE: i32 = 6;
pub const BACKSPACE: i32 = 7;
pub const LEFT_ALT: i32 = 16;
pub const MENU: i32 = 18;
const DIGIT_0: i32 = 76;
const LETTER_A: i32 = 124;
const F1: i32 = 47;

/// What the desktop player reports. Home and the page keys really do count as the keypad's.
#[rustfmt::skip]
const NAMED_KEYS: &[(&str, i32)] = &[
    ("Pause", 1), ("ScrollLock", 2), ("PrintScreen", 3), ("Escape", 6), ("Backspace", 7),
    ("Tab", 8), ("CapsLock", 11), ("ShiftLeft", 12), ("ShiftRight", 13), ("ControlLeft", 14),
    ("ControlRight", 15), ("AltLeft", 16), ("AltRight", 17), ("ContextMenu", 18), ("MetaLeft", 19),
    ("MetaRight", 19), ("Insert", 20), ("Delete", 23), ("End", 24), ("ArrowLeft", 26),
    ("ArrowRight", 27), ("ArrowUp", 28), ("ArrowDown", 29), ("NumLock", 30), ("NumpadAdd", 31),
    ("NumpadSubtract", 32), ("NumpadMultiply", 33), ("NumpadDivide", 34), ("NumpadEnter", 35),
    ("Home", 36), ("PageUp", 38), ("PageDown", 44), ("Space", 59), ("Quote", 67), ("Comma", 72),
    ("Minus", 73), ("Period", 74), ("NumpadDecimal", 74), ("Slash", 75), ("Semicolon", 87),
    ("Equal", 89), ("BracketLeft", 119), ("Backslash", 120), ("BracketRight", 121),
    ("Backquote", 123),
];

fn key_code(name: &str, quirks: &Quirks) -> Option<i32> {
    let number = |prefix| name.strip_prefix(prefix)?.parse::<u8>().ok().map(i32::from);
    if let Some(digit) = number("Digit").or(number("Numpad")) {
        return Some(DIGIT_0 + digit);
    }
    if let Some(function @ 1..=12) = number("F") {
        return Some(F1 + function - 1);
    }
    match name.as_bytes() {
        [b'K', b'e', b'y', letter @ b'A'..=b'Z'] => Some(LETTER_A + i32::from(letter - b'A')),
        b"Enter" => Some(if quirks.enter_is_keypad_enter { 35 } else { 164 }),
        _ => NAMED_KEYS.iter().find(|(known, _)| *known == name).map(|&(_, code)| code),
    }
}

/// The browser's name for a key that someone has named in any letter case. A letter, a digit and
/// an arrow may go without the prefix, as in `a`, `1` and `left`.
pub fn key_named(typed: &str) -> Option<String> {
    let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
    let digits = (0..10).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]);
    let functions = (1..=12).map(|number| format!("F{number}"));
    let others = NAMED_KEYS.iter().map(|&(name, _)| name).chain(["Enter"]).map(str::to_owned);
    letters.chain(digits).chain(functions).chain(others).find(|name| {
        let mut spellings = ["", "Key", "Digit", "Arrow"].into_iter();
        spellings.any(|it| name.strip_prefix(it).is_some_and(|it| it.eq_ignore_ascii_case(typed)))
    })
}

impl Engine {
    pub(super) fn deliver_key(&mut self, name: &str, down: bool) -> Option<Operation> {
        let code = key_code(name, self.quirks)?;
        let event =
            self.create("cc.EventKeyboard", Event::new(EventDetail::Key { code, down })).ok()?;
        Some(self.dispatch(None, event))
    }
}
