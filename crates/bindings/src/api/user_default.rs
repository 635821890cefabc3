//! `cc.UserDefault`. Every value is saved as text, so any getter can read what any setter wrote.

use super::c_numbers::{atof, atoi};
use crate::prelude::*;

pub const USER_DEFAULT: Class = class! { "cc.UserDefault": "", |cx, this: Singleton| {
    static getInstance | sharedUserDefault() => cx.singleton("cc.UserDefault")?;
    // Nothing is buffered, so there is nothing to write out or to drop.
    static destroyInstance | purgeSharedUserDefault() => ();
    fn flush() => ();
    static isXMLFileExist() => cx.engine().user_default.entries().next().is_some();

    fn setStringForKey(key: String, value: String) => save(cx, key, value)?;
    fn setBoolForKey(key: String, value: bool) => save(cx, key, value.to_string())?;
    fn setIntegerForKey(key: String, value: i32) => save(cx, key, value.to_string())?;
    fn setFloatForKey(key: String, value: f32) => save(cx, key, decimal(value.into()))?;
    fn setDoubleForKey(key: String, value: f64) => save(cx, key, decimal(value))?;
    fn deleteValueForKey(key: String) => cx.engine().user_default.remove(&key);

    fn getStringForKey(key: String, default: Option<String>) =>
        load(cx, &key, default, str::to_owned);
    fn getBoolForKey(key: String, default: Option<bool>) =>
        load(cx, &key, default, |text| text == "true");
    fn getIntegerForKey(key: String, default: Option<i32>) =>
        load(cx, &key, default, |text| atoi(text.as_bytes()));
    fn getFloatForKey(key: String, default: Option<f32>) =>
        load(cx, &key, default, |text| atof(text.as_bytes()) as f32);
    fn getDoubleForKey(key: String, default: Option<f64>) =>
        load(cx, &key, default, |text| atof(text.as_bytes()));
}};

fn save(cx: &mut Cx, key: String, value: String) -> Result<(), EngineError> {
    cx.engine().user_default.set(key, value)
}

fn load<T: Default>(cx: &mut Cx, key: &str, default: Option<T>, read: fn(&str) -> T) -> T {
    let engine = cx.engine();
    let saved = engine.user_default.get(key);
    let (length, value) = (saved.map_or(0, str::len), saved.map(read));
    engine.charge_bytes(length);
    value.or(default).unwrap_or_default()
}

/// As C's `%f`: six decimals survive saving, and no more.
fn decimal(number: f64) -> String {
    format!("{number:.6}")
}
