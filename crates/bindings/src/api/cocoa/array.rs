//! `CCArray` and `CCSet`, which retain what they hold and count from 0.

use engine::{ChildIndex, Engine, Links, Object, ObjectId};
use rustc_hash::FxHashSet;

use super::boxed::BoxedText;
use super::check_size;
use super::dictionary::from_file;
use super::point_array::PointArray;
use crate::object_of;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    SHARED,
    ARRAY,
    FROM_FILE,
    SET,
    SHARED.also_for(&["CCArray"], &[Generation::Quick3, Generation::Cocos3]),
    ARRAY.also_for(&["CCArray"], &[Generation::Quick3, Generation::Cocos3]),
];

/// What `indexOfObject` answers for an object that is not there.
const INVALID_INDEX: u32 = u32::MAX;

const OUT_OF_RANGE: EngineError = EngineError::Assertion("index out of range in objectAtIndex()");
const EMPTY: EngineError = EngineError::Assertion("no objects added");

#[derive(Clone)]
pub enum Array {
    Own(Vec<ObjectId>),
    /// What `getChildren` gives is the node's own list, which changes as the node's children do.
    ChildrenOf(NodeId, ChildIndex),
}

impl Object for Array {
    fn links(&self, links: &mut Links) {
        match self {
            Self::Own(items) => links.retained(items.iter().copied()),
            Self::ChildrenOf(_, known) => links.bytes += known.bytes(),
        }
    }
}

type ArrayId = Id<Array>;

const SHARED: Class = class! { "cc.Array" | "cc.Set": "cc.Ref" in [Quick2], |cx, this: Array| {
    static create() => create(cx, Vec::new())?;
    fn copy | mutableCopy() => items(cx.engine(), this).and_then(|items| create(cx, items))?;
    fn count() => count(cx, this)?;
    fn containsObject(item: ObjectId) => position(cx, this, item)?.is_some();
    fn removeObject(
        item: ObjectId, releases: Option<bool>,
    ) => if let Some(index) = position(cx, this, item)? {
        remove(cx, this, index, releases)?
    };
    fn removeAllObjects() => for item in std::mem::take(own(cx, this)?) {
        cx.engine().release(item);
    };
}};

const ARRAY: Class = class! { "cc.Array" in [Quick2], |cx, this: Array| {
    static createWithCapacity(_capacity: u32) => create(cx, Vec::new())?;
    static createWithObject(item: ObjectId) => create(cx, vec![item])?;
    static createWithArray(items: Vec<ObjectId>) => create(cx, items)?;

    fn objectAtIndex(index: u32) => item_at(cx, this, index as usize)?.ok_or(OUT_OF_RANGE)?;
    fn lastObject() => count(cx, this).and_then(|count| item_at(cx, this, count.wrapping_sub(1)))?;
    fn indexOfObject(item: ObjectId) =>
        position(cx, this, item)?.map_or(INVALID_INDEX, |index| index as u32);
    fn isEqualToArray(other: Vec<ObjectId>) => begins(cx, this, &other)?;

    fn addObject(item: ObjectId) => append(cx, this, &[item])?;
    fn addObjectsFromArray(items: Vec<ObjectId>) => append(cx, this, &items)?;
    fn insertObject(item: ObjectId, index: u32) => {
        EngineError::assert(index as usize <= count(cx, this)?, "Invalid index. Out of bounds")?;
        append(cx, this, &[item])?;
        shifting(cx, this, index as usize)?.rotate_right(1)
    };
    fn replaceObjectAtIndex(index: u32, item: ObjectId, releases: Option<bool>) => {
        let old = std::mem::replace(slot(cx, this, index)?, item);
        cx.engine().exchange(Some(old).filter(|_| releases != Some(false)), Some(item))
    };

    fn removeObjectAtIndex(index: u32, releases: Option<bool>) =>
        remove(cx, this, index as usize, releases)?;
    fn removeLastObject(releases: Option<bool>) => {
        let last = count(cx, this)?.checked_sub(1).ok_or(EMPTY)?;
        remove(cx, this, last, releases)?
    };
    fn removeObjectsInArray(items: Vec<ObjectId>) => remove_each(cx, this, &items)?;
    fn fastRemoveObjectAtIndex(index: u32) => swap_remove(cx, this, index)?;
    fn fastRemoveObject(item: ObjectId) => if let Some(index) = position(cx, this, item)? {
        swap_remove(cx, this, index as u32)?
    };

    fn exchangeObjectAtIndex(one: u32, other: u32) => swap(cx, this, one, other)?;
    fn exchangeObject(one: ObjectId, other: ObjectId) =>
        if let Some((one, other)) = position(cx, this, one)?.zip(position(cx, this, other)?) {
            swap(cx, this, one as u32, other as u32)?
        };
    fn reverseObjects() => shifting(cx, this, 0)?.reverse();
    fn reduceMemoryFootprint() => ();
}};

const FROM_FILE: Class = class! { "cc.Array" in [Quick2], |cx, this: Array| {
    static createWithContentsOfFile | createWithContentsOfFileThreadSafe(file: String) =>
        from_file(cx, &file)?;
}};

const SET: Class = class! { "cc.Set" in [Quick2], |cx, this: Array| {
    fn addObject(item: ObjectId) =>
        if position(cx, this, item)?.is_none() { append(cx, this, &[item])? };
    fn anyObject() => item_at(cx, this, 0)?;
}};

/// The items of a `CCArray`, `CCSet` or `CCPointArray`, for a binding that takes a list.
pub fn items_of(cx: &mut Cx, value: Value) -> Result<Vec<Value>, Fault> {
    let id = object_of(cx.lua(), value).ok_or(Fault::Mismatch)?;
    if let Some(PointArray(points)) = cx.engine().get(id.cast()).cloned() {
        cx.engine().charge(points.len());
        return Ok(points.into_iter().map(|it| it.into_lua(cx)).collect());
    }
    let items = items(cx.engine(), id.cast())?;
    Ok(items.into_iter().map(|it| it.into_lua(cx)).collect())
}

/// What a binding returns for a list of objects: a table, or in 2.x a `CCArray`.
pub fn list_to_lua<T: ?Sized>(cx: &mut Cx, objects: Vec<Id<T>>) -> Result<Value, Fault> {
    if !cx.engine().quirks.values_are_userdata {
        return Ok(objects.into_lua(cx));
    }
    let items = objects.into_iter().map(Id::erased).collect();
    let array = cx.engine().create("cc.Array", Array::Own(items))?;
    Ok(array.into_lua(cx))
}

fn create(cx: &mut Cx, items: Vec<ObjectId>) -> Result<ArrayId, Fault> {
    check_size(items.len())?;
    let class = cx.class();
    Ok(cx.engine().create(class, Array::Own(items))?)
}

fn items(engine: &Engine, id: ArrayId) -> Result<Vec<ObjectId>, Fault> {
    let items: Vec<_> = match engine.get(id).ok_or(Fault::Mismatch)? {
        Array::Own(items) => items.clone(),
        Array::ChildrenOf(node, _) => engine.children(*node).map(Id::erased).collect(),
    };
    engine.charge(items.len());
    Ok(items)
}

fn count(cx: &mut Cx, id: ArrayId) -> Result<usize, Fault> {
    Ok(match cx.get(id)? {
        Array::Own(items) => items.len(),
        &mut Array::ChildrenOf(node, _) => cx.engine().get(node).map_or(0, Node::child_count),
    })
}

fn item_at(cx: &mut Cx, id: ArrayId, index: usize) -> Result<Option<ObjectId>, Fault> {
    Ok(match cx.get(id)? {
        Array::Own(items) => items.get(index).copied(),
        Array::ChildrenOf(node, known) => {
            let (node, mut known) = (*node, std::mem::take(known));
            let child = known.child_at(cx.engine(), node, index);
            *cx.get(id)? = Array::ChildrenOf(node, known);
            child.map(Id::erased)
        }
    })
}

fn position(cx: &mut Cx, id: ArrayId, item: ObjectId) -> Result<Option<usize>, Fault> {
    Ok(items(cx.engine(), id)?.iter().position(|&it| it == item))
}

/// The list, for changing. In the original, changing a node's own list corrupts the tree.
fn own<'a>(cx: &'a mut Cx, id: ArrayId) -> Result<&'a mut Vec<ObjectId>, Fault> {
    match cx.get(id)? {
        Array::Own(items) => Ok(items),
        Array::ChildrenOf(..) => {
            Err(Fault::Unsupported("changing the array from CCNode:getChildren".to_owned()))
        }
    }
}

fn slot<'a>(cx: &'a mut Cx, id: ArrayId, index: u32) -> Result<&'a mut ObjectId, Fault> {
    let slot = own(cx, id)?.get_mut(index as usize);
    Ok(slot.ok_or(EngineError::Assertion("Invalid index. Out of bounds"))?)
}

/// The items from `index` on, which the caller is about to move.
fn shifting<'a>(cx: &'a mut Cx, id: ArrayId, index: usize) -> Result<&'a mut [ObjectId], Fault> {
    let moved = count(cx, id)?.saturating_sub(index);
    cx.engine().charge(moved / 8);
    Ok(own(cx, id)?.get_mut(index..).unwrap_or_default())
}

fn append(cx: &mut Cx, id: ArrayId, items: &[ObjectId]) -> Result<(), Fault> {
    check_size(count(cx, id)? + items.len())?;
    own(cx, id)?.extend(items);
    items.iter().for_each(|&item| cx.engine().retain(item));
    Ok(())
}

fn remove(cx: &mut Cx, id: ArrayId, index: usize, releases: Option<bool>) -> Result<(), Fault> {
    let item = *slot(cx, id, index as u32)?;
    shifting(cx, id, index)?.rotate_left(1);
    own(cx, id)?.pop();
    if releases != Some(false) {
        cx.engine().release(item);
    }
    Ok(())
}

fn remove_each(cx: &mut Cx, id: ArrayId, unwanted: &[ObjectId]) -> Result<(), Fault> {
    let mut unwanted = FxHashSet::from_iter(unwanted);
    let all = items(cx.engine(), id)?;
    let (gone, kept): (Vec<_>, _) = all.into_iter().partition(|item| unwanted.remove(item));
    *own(cx, id)? = kept;
    gone.into_iter().for_each(|item| cx.engine().release(item));
    Ok(())
}

fn swap_remove(cx: &mut Cx, id: ArrayId, index: u32) -> Result<(), Fault> {
    let item = *slot(cx, id, index)?;
    own(cx, id)?.swap_remove(index as usize);
    cx.engine().release(item);
    Ok(())
}

fn swap(cx: &mut Cx, id: ArrayId, one: u32, other: u32) -> Result<(), Fault> {
    let first = *slot(cx, id, one)?;
    *slot(cx, id, one)? = std::mem::replace(slot(cx, id, other)?, first);
    Ok(())
}

/// Whether `other` starts with the array's items, which is all that the original compares.
fn begins(cx: &mut Cx, array: ArrayId, other: &[ObjectId]) -> Result<bool, Fault> {
    let (own, engine) = (items(cx.engine(), array)?, &*cx.engine());
    let text = |item: ObjectId| engine.get(item.cast::<BoxedText>()).map(|boxed| &boxed.0);
    for (index, &item) in own.iter().enumerate() {
        let &theirs = other.get(index).ok_or(OUT_OF_RANGE)?;
        if item != theirs && text(item).is_none_or(|own| text(theirs) != Some(own)) {
            return Ok(false);
        }
    }
    Ok(true)
}
