//! Running and stopping actions, through a node or through the action manager.

use engine::systems::actions::{ActionId, ActionManager};
use engine::{Engine, ObjectId};

use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[NODE, NODE_3, NODE_STOCK, DIRECTOR, MANAGER, MANAGER_3, MANAGER_STOCK];

const NODE: Class = class! { "cc.Node", |cx, this: Node| {
    fn runAction(action: ActionId) => cx.engine().run_action(this, action).map(|()| action)?;
    fn stopAction(action: OrNil<ActionId>) => stop(cx.engine(), action.0);
    fn stopAllActions() => cx.engine().stop_all_actions(this);
    fn stopActionByTag(tag: i32) => stop_tagged(cx.engine(), this, tag, 1)?;
    fn stopAllActionsByTag(tag: i32) => stop_tagged(cx.engine(), this, tag, usize::MAX)?;
    fn getActionByTag(tag: i32) => cx.engine().actions_tagged(this, tag)?.next();
    fn getNumberOfRunningActions | numberOfRunningActions() => cx.engine().actions.count_on(this);
    fn getActionManager() => match cx.get(this)?.uncommon().action_manager {
        Some(own) => own,
        None => cx.singleton("cc.ActionManager")?.erased(),
    };
}};

const NODE_3: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn setActionManager(manager: Id<Singleton>) => {
        let own = cx.expect(manager, "cc.ActionManager").and_then(|it| if_own(cx, it))?;
        _ = cx.engine().set_action_manager(this, own)
    };
}};

const NODE_STOCK: Class = class! { "cc.Node" in [Cocos3], |cx, this: Node| {
    fn getNumberOfRunningActionsByTag(tag: i32) => cx.engine().actions_tagged(this, tag)?.count();
    fn stopActionsByFlags(flags: u32) => stop_flagged(cx.engine(), this, flags);
}};

const DIRECTOR: Class = class! { "cc.Director", |cx, this: Singleton| {
    fn getActionManager() => cx.singleton("cc.ActionManager")?;
}};

const MANAGER: Class = class! { "cc.ActionManager": "cc.Ref", |cx, this: Singleton| {
    fn addAction(action: ActionId, node: NodeId, paused: bool) =>
        add(cx, this, action, node, paused)?;
    fn removeAction(action: OrNil<ActionId>) => stop(cx.engine(), action.0);
    fn removeActionByTag(tag: i32, node: NodeId) => stop_tagged(cx.engine(), node, tag, 1)?;
    fn removeAllActionsByTag(tag: i32, node: NodeId) =>
        stop_tagged(cx.engine(), node, tag, usize::MAX)?;
    fn removeAllActionsFromTarget(node: OrNil<NodeId>) => if let Some(node) = node.0 {
        cx.engine().stop_all_actions(node);
    };
    fn removeAllActions() => for node in targets(cx, this)? {
        cx.engine().stop_all_actions(node);
    };
    fn getActionByTag(tag: i32, node: NodeId) => cx.engine().actions_tagged(node, tag)?.next();
    fn getNumberOfRunningActionsInTarget | numberOfRunningActionsInTarget(node: NodeId) =>
        cx.engine().actions.count_on(node);
    fn pauseTarget(node: NodeId) => _ = cx.engine().actions.set_paused(node, true);
    fn resumeTarget(node: NodeId) => _ = cx.engine().actions.set_paused(node, false);
    fn pauseAllRunningActions() => Objects(pause_all(cx, this)?);
    fn resumeTargets(nodes: Vec<OrNil<NodeId>>) => for node in nodes.iter().filter_map(|it| it.0) {
        cx.engine().actions.set_paused(node, false);
    };
}};

const MANAGER_3: Class = class! { "cc.ActionManager" in [Quick3, Cocos3], |cx, this: Singleton| {
    static new() => cx.engine().create("cc.ActionManager", Singleton)?;
    fn update(dt: f32) => ActionManager::round(if_own(cx, this)?, dt);
}};

const MANAGER_STOCK: Class = class! { "cc.ActionManager" in [Cocos3], |cx, this: Singleton| {
    fn getNumberOfRunningActions() =>
        targets(cx, this)?.iter().map(|&node| cx.engine().actions.count_on(node)).sum::<usize>();
    fn getNumberOfRunningActionsInTargetByTag(node: NodeId, tag: i32) =>
        cx.engine().actions_tagged(node, tag)?.count();
    fn removeActionsByFlags(flags: u32, node: NodeId) => stop_flagged(cx.engine(), node, flags);
}};

/// The manager, unless it is the director's.
fn if_own(cx: &mut Cx, manager: Id<Singleton>) -> Result<Option<ObjectId>, Fault> {
    Ok((manager != cx.singleton("cc.ActionManager")?).then_some(manager.erased()))
}

fn targets(cx: &mut Cx, manager: Id<Singleton>) -> Result<Vec<NodeId>, Fault> {
    let (own, engine) = (if_own(cx, manager)?, cx.engine());
    engine.charge(engine.actions.count());
    Ok(engine.actions.targets_of(own))
}

fn add(
    cx: &mut Cx,
    manager: Id<Singleton>,
    action: ActionId,
    node: NodeId,
    paused: bool,
) -> Result<(), Fault> {
    if if_own(cx, manager)? != cx.get(node)?.uncommon().action_manager {
        return Err(Fault::Unsupported("addAction for a node that has another manager".into()));
    }
    Ok(cx.engine().add_action(node, action, paused)?)
}

/// Stops the node's actions that have any of these flags.
fn stop_flagged(engine: &mut Engine, node: NodeId, flags: u32) {
    engine.charge(engine.actions.count_on(node));
    let is_flagged =
        |&action: &ActionId| engine.get(action).is_some_and(|it| it.flags & flags != 0);
    let flagged: Vec<_> = engine.actions.running_on(node).filter(is_flagged).collect();
    flagged.into_iter().for_each(|action| engine.stop_action(action));
}

fn stop(engine: &mut Engine, action: Option<ActionId>) {
    if let Some(action) = action {
        engine.stop_action(action);
    }
}

/// Stops the oldest of the node's actions that have the tag, up to `most` of them.
fn stop_tagged(engine: &mut Engine, node: NodeId, tag: i32, most: usize) -> Result<(), Fault> {
    let is_own =
        |&action: &ActionId| engine.get(action).is_some_and(|it| it.original_target == Some(node));
    let tagged: Vec<_> = engine.actions_tagged(node, tag)?.filter(is_own).take(most).collect();
    tagged.into_iter().for_each(|action| engine.stop_action(action));
    Ok(())
}

/// Returns the nodes whose actions were not paused already.
fn pause_all(cx: &mut Cx, manager: Id<Singleton>) -> Result<Vec<NodeId>, Fault> {
    let mut nodes = targets(cx, manager)?;
    nodes.retain(|&node| cx.engine().actions.set_paused(node, true));
    Ok(nodes)
}
