//! What only 2.x has of the classes that every generation shares, and its notification centre.

use engine::{Object, ObjectId, UpdateListener};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[REF, NODE, DIRECTOR, SCHEDULER, VIEW, NOTIFICATIONS];

const REF: Class = class! { "cc.Ref" in [Quick2], |cx, this: dyn Object| {
    fn autorelease() => cx.engine().autorelease(this);
    fn isSingleReference() => cx.engine().objects.references(this) == 1;
}};

const NODE: Class = class! { "cc.Node": "cc.ScriptEventDispatcher" in [Quick2], |cx, this: Node| {
    fn getPositionInCCPoint() => cx.get(this)?.position;
    fn removeSelf() => cx.engine().remove_from_parent(this, true);
}};

const DIRECTOR: Class = class! { "cc.Director": "cc.Ref" in [Quick2], |cx, this: Singleton| {
    fn getOpenGLView() => cx.singleton("cc.EGLView")?;
}};

const SCHEDULER: Class = class! { "cc.Scheduler" in [Quick2], |cx, this: Singleton| {
    fn pauseTarget(node: NodeId) => cx.engine().set_update_paused(node, true);
    fn resumeTarget(node: NodeId) => cx.engine().set_update_paused(node, false);
    fn isTargetPaused(node: NodeId) => cx.engine().is_update_paused(node);
    fn scheduleUpdateForTarget(node: NodeId, priority: i32, paused: bool) => {
        cx.engine().schedule_update(node, priority, UpdateListener::Quick);
        cx.engine().set_update_paused(node, paused)
    };
    fn unscheduleUpdateForTarget | unscheduleAllForTarget(node: NodeId) =>
        cx.engine().unschedule_update(node);
}};

const VIEW: Class = class! { "cc.EGLView" in [Quick2], |cx, this: Singleton| {
    static sharedOpenGLView() => cx.singleton("cc.EGLView")?;
}};

const NOTIFICATIONS: Class = class! {
    "cc.NotificationCenter": "cc.Ref" in [Quick2], |cx, this: Singleton| {
        static sharedNotificationCenter() => cx.singleton("cc.NotificationCenter")?;
        fn registerScriptObserver(target: OrNil<ObjectId>, handler: Handler, name: String) =>
            cx.engine().observe(target.0, &name, handler)?;
        fn unregisterScriptObserver | removeObserver(target: OrNil<ObjectId>, name: String) => {
            cx.engine().stop_observing(target.0, Some(&name));
        };
        fn removeAllObservers(target: OrNil<ObjectId>) =>
            cx.engine().stop_observing(target.0, None);
        fn postNotification(name: String, object: Option<OrNil<ObjectId>>) =>
            cx.engine().post_notification(&name, object.and_then(|object| object.0));
    }
};
