//! `cc.Scheduler`: the director's, and any that a script makes.

use engine::systems::scheduler::OwnScheduler;
use engine::{Object, ObjectId};

use crate::observer::{Event, notify};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SCHEDULER, SCHEDULER_3, NODE, NODE_3];

const NEVER_STEPPED: &str = "Lua cannot step a new cc.Scheduler, here or in the real engine, so \
    its timers and updates never come. To slow some nodes' actions, give them a \
    cc.ActionManager:new() and call its update";

const SCHEDULER: Class = class! { "cc.Scheduler": "cc.Ref", |cx, this: dyn Object| {
    fn scheduleScriptFunc(handler: Handler, interval: f32, paused: bool) =>
        schedule(cx, handler, interval, paused)?;
    fn unscheduleScriptEntry(id: u32) => if !is_own(cx) { cx.engine().timers.unschedule(id) };
    fn setTimeScale(scale: f32) => *time_scale(cx)? = scale;
    fn getTimeScale() => *time_scale(cx)?;
}};

const SCHEDULER_3: Class = class! { "cc.Scheduler" in [Quick3, Cocos3], |cx, this: dyn Object| {
    static new() => {
        cx.engine().warn_once(NEVER_STEPPED.into());
        cx.engine().create("cc.Scheduler", OwnScheduler { time_scale: 1.0 })?
    };
}};

const NODE: Class = class! { "cc.Node", |cx, this: Node| {
    fn getScheduler() => match cx.get(this)?.uncommon().scheduler {
        Some(own) => own.erased(),
        None => cx.singleton("cc.Scheduler")?.erased(),
    };
}};

const NODE_3: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn setScheduler(scheduler: ObjectId) => {
        let own = cx.expect(scheduler, "cc.Scheduler").map(|it| cx.downcast(it))?;
        cx.engine().set_scheduler(this, own)
    };
}};

/// Whether the method was called on a scheduler of the script's own.
fn is_own(cx: &mut Cx) -> bool {
    cx.downcast::<OwnScheduler>(cx.this()).is_some()
}

fn schedule(cx: &mut Cx, handler: Handler, interval: f32, paused: bool) -> Result<u32, Fault> {
    if is_own(cx) {
        return Ok(cx.engine().timers.next_id());
    }
    let id = cx.engine().timers.schedule(handler, interval, paused)?;
    notify(cx.lua(), Event::TimerScheduled(id));
    Ok(id)
}

fn time_scale<'a>(cx: &'a mut Cx) -> Result<&'a mut f32, Fault> {
    if is_own(cx) {
        return Ok(&mut cx.get::<OwnScheduler>(cx.this())?.time_scale);
    }
    Ok(&mut cx.engine().scheduler.time_scale)
}
