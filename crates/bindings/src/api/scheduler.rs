//! `cc.Scheduler`.

use crate::observer::{Event, notify};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SCHEDULER];

const SCHEDULER: Class = class! { "cc.Scheduler": "cc.Ref", |cx, this: Singleton| {
    fn scheduleScriptFunc(handler: Handler, interval: f32, paused: bool) => {
        let id = cx.engine().timers.schedule(handler, interval, paused)?;
        notify(cx.lua(), Event::TimerScheduled(id));
        id
    };
    fn unscheduleScriptEntry(id: u32) => cx.engine().timers.unschedule(id);
    fn setTimeScale(scale: f32) => cx.engine().scheduler.time_scale = scale;
    fn getTimeScale() => cx.engine().scheduler.time_scale;
}};
