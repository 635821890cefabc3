//! `cc.UserDefault`. Every value is saved as text, and any getter can read what any setter wrote.

use engine::files::WRITABLE_PATH;

use super::c_numbers::{atof, atoi};
use crate::prelude::*;

pub const USER_DEFAULT: Class = class! { "cc.UserDefault": "", |cx, this: Singleton| {
    static getInstance | sharedUserDefault() => cx.singleton("cc.UserDefault")?;
    // Nothing is buffered, so there is nothing to write out or to drop.
    static destroyInstance | purgeSharedUserDefault() => ();
    fn flush() => ();
    static getXMLFilePath() => format!("{WRITABLE_PATH}UserDefault.xml");
    static isXMLFileExist() => cx.engine().user_default.entries().next().is_some();

    fn setStringForKey(key: String, value: String) => save(cx, key, value)?;
    fn setBoolForKey(key: String, value: bool) => save(cx, key, value.to_string())?;
    fn setIntegerForKey(key: String, value: i32) => save(cx, key, value.to_string())?;
    fn setFloatForKey(key: String, value: f32) => save_number(cx, key, value.into())?;
    fn setDoubleForKey(key: String, value: f64) => save_number(cx, key, value)?;
    fn deleteValueForKey(key: String) => cx.engine().user_default.remove(&key);

    fn getStringForKey(key: String, default: Option<String>) =>
        load(cx, &key, default, str::to_owned);
    fn getBoolForKey(key: String, default: Option<bool>) =>
        load_bool(cx, &key, default);
    fn getIntegerForKey(key: String, default: Option<i32>) =>
        load_number(cx, &key, default, atoi);
    fn getFloatForKey(key: String, default: Option<f32>) =>
        load_number(cx, &key, default, |text| atof(text) as f32);
    fn getDoubleForKey(key: String, default: Option<f64>) =>
        load_number(cx, &key, default, atof);
}};

fn save(cx: &mut Cx, key: String, value: String) -> Result<(), EngineError> {
    cx.engine().user_default.set(key, value)
}

fn load<T: Default>(cx: &mut Cx, key: &str, default: Option<T>, read: impl Fn(&str) -> T) -> T {
    let engine = cx.engine();
    let saved = engine.user_default.get(key);
    let (length, value) = (saved.map_or(0, str::len), saved.map(read));
    engine.charge_bytes(length);
    value.or(default).unwrap_or_default()
}

fn load_bool(cx: &mut Cx, key: &str, default: Option<bool>) -> bool {
    let keeps_types = cx.engine().quirks.user_default_keeps_types;
    load(cx, key, default, |text| if keeps_types { is_truthy(text) } else { text == "true" })
}

/// A file of text has six decimals, as C's `%f` writes them. A Mac's own store keeps every digit.
fn save_number(cx: &mut Cx, key: String, number: f64) -> Result<(), EngineError> {
    let is_exact = cx.engine().quirks.user_default_keeps_types;
    save(cx, key, if is_exact { number.to_string() } else { format!("{number:.6}") })
}

fn load_number<T: Default>(cx: &mut Cx, key: &str, default: Option<T>, read: fn(&[u8]) -> T) -> T {
    let converts = cx.engine().quirks.user_default_keeps_types;
    load(cx, key, default, |text| {
        read(if converts && text == "true" { b"1" } else { text.as_bytes() })
    })
}

/// A Mac takes any number but 0 for true, and any word that starts as "true" or "yes" does.
fn is_truthy(text: &str) -> bool {
    text.starts_with(['t', 'T', 'y', 'Y']) || atof(text.as_bytes()) != 0.0
}
