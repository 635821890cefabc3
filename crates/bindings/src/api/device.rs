//! `cc.Application` and `cc.Device`. Programs see the desktop player on an English Mac, whatever
//! they really run on.

use super::director::{FIXED_RATE, is_another_rate};
use super::events::NO_ACCELEROMETER;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[APPLICATION, APPLICATION_STOCK, DEVICE, DEVICE_3, DEVICE_STOCK];

const MAC: i32 = 2;
const ENGLISH: i32 = 0;

/// A browser's inch has this many of its pixels.
const DOTS_PER_INCH: i32 = 96;

const APPLICATION: Class = class! { "cc.Application": "", |cx, this: Singleton| {
    static getInstance | sharedApplication() => cx.singleton("cc.Application")?;
    fn getTargetPlatform() => MAC;
    fn getCurrentLanguage() => ENGLISH;
    fn getCurrentLanguageCode() => "en";
    fn isIOS64bit | is64BitIOSDevice() => false;
    #[ignored("no web page is opened")]
    fn openURL(_url: String) => false;
    #[ignored(FIXED_RATE, if is_another_rate(seconds))]
    fn setAnimationInterval(seconds: f32) => ();
}};

const APPLICATION_STOCK: Class = class! { "cc.Application" in [Cocos3], |cx, this: Singleton| {
    // A new project has this.
    fn getVersion() => "1.0";
}};

const DEVICE: Class = class! { "cc.Device": "", |cx, this: Singleton| {
    static getDPI() => DOTS_PER_INCH;
}};

const DEVICE_3: Class = class! { "cc.Device" in [Quick3, Cocos3], |cx, this: Singleton| {
    #[ignored(NO_ACCELEROMETER, if on)]
    static setAccelerometerEnabled(on: bool) => ();
    #[ignored(NO_ACCELEROMETER)]
    static setAccelerometerInterval(_seconds: f32) => ();
    // A desktop's screen takes no notice either.
    static setKeepScreenOn(_on: bool) => ();
}};

const DEVICE_STOCK: Class = class! { "cc.Device" in [Cocos3], |cx, this: Singleton| {
    #[ignored("as on a desktop, nothing vibrates")]
    static vibrate(_seconds: f32) => ();
}};
