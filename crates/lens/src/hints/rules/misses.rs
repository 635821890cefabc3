//! Why a read found nothing, when the cause lies in how its classes were put together.

use lua::{Meta, Proto, TableRef};
use project::message;

use crate::hints::edit::{Edit, add_at_start, add_before};
use crate::hints::hint::Hint;
use crate::hints::scripts::shown;
use crate::hints::site::{Miss, Site};
use crate::model::Names;
use crate::source::Heading;

pub fn explain(site: &Site, miss: &Miss) -> Option<Hint> {
    [missing_index, late_method, skipped_constructor].iter().find_map(|rule| rule(site, miss))
}

fn missing_index(site: &Site, miss: &Miss) -> Option<Hint> {
    let (heap, key, holder) = (&site.lua.heap, &miss.key, &miss.holder_text);
    let tables = site.objects.search_order(miss.holder);
    let mut metatables = tables.iter().filter_map(|&table| heap[table].metatable());
    let metatable =
        metatables.find(|&it| !heap[it].is_native_class && heap[it].get(Meta::Index).is_nil())?;
    let found = site.objects.field(metatable.into(), key)?;
    let text = message!(
        "A metatable of {holder} has {key}, but Lua does not search a metatable. It searches the table that the metatable's __index names, and this one has no __index.",
        "{holder} 的元表里有 {key}，但 Lua 不会查找元表本身，只查找元表的 __index 所指的表，而这个元表没有 __index。",
    );
    let own = site.objects.code(found).filter(|_| heap.field(metatable, key) == found);
    let edit = own.and_then(Heading::in_project).and_then(|heading| {
        let (class, at) = (heading.owner()?, heading.location());
        Some(add_before(&at, at.span.start, &format!("{class}.__index = {class}")))
    });
    Some(Hint::new("missing-index", miss.location.clone(), text).with_edits(edit))
}

fn late_method(site: &Site, miss: &Miss) -> Option<Hint> {
    let (objects, key, holder) = (site.objects, &miss.key, &miss.holder_text);
    let mut classes =
        miss.holder.as_userdata().map(|_| objects.ancestors(miss.holder))?.into_iter();
    let class = classes.find(|&class| site.lua.heap.field(class, key).is_function())?;
    let class = Names(site.lua).declared(class)?;
    let text = message!(
        "{class} has {key} now, but got it too late for {holder}. A class built on a native object is not searched: its fields are copied, into a subclass when that is defined and into an instance when it is made. Define {key} before then.",
        "{class} 现在有 {key}，但对 {holder} 来说加得太晚了。基于原生对象的类不会被查找：它的字段在定义子类、创建实例时被复制过去。请在那之前定义 {key}。",
    );
    Some(Hint::new("late-method", miss.location.clone(), text))
}

/// The nearest constructor that calls no other, below one that would have set the field.
fn skipped_constructor(site: &Site, miss: &Miss) -> Option<Hint> {
    let (objects, key) = (site.objects, &miss.key);
    let classes = objects.is_instance(miss.holder).then(|| objects.ancestors(miss.holder))?;
    let mut line: Vec<_> = classes
        .into_iter()
        .filter_map(|class| Some((class, objects.constructor(class)?)))
        .collect();
    // A class that copies its parent's fields has the parent's constructor as its own.
    line.dedup_by(|(_, (_, one)), (_, (_, other))| std::ptr::eq(*one, *other));
    let setter = line.iter().position(|(_, (_, code))| {
        objects.fields_set(code, miss.holder).contains(&key.as_bytes())
    })?;
    let calls_up =
        |code: &Proto, name: &str| objects.mentions(code, name) || objects.mentions(code, "super");
    let &(class, (name, child)) =
        line[..setter].iter().find(|(_, (name, code))| !calls_up(code, name))?;
    let heading = Heading::in_project(child)?;
    let (parent_name, parent_code) = line[setter].1;
    let own = heading.path().map_or(name, |path| path.0);
    let parent = Heading::of(parent_code).path().map_or(parent_name, |path| path.0);
    let text = message!(
        "{key} is nil because {parent}, which sets it, never ran. {own} replaces the parent's {name}, and must call it itself.",
        "{key} 是 nil，因为给它赋值的 {parent} 从未运行。{own} 取代了父类的 {name}，必须自己去调用它。",
    );
    let edit = call_parent(site, class, name, heading, child, parent_code);
    Some(Hint::new("parent-ctor-skipped", heading.location(), text).with_edits(edit))
}

/// The edit that makes a constructor call its parent's, if it has the arguments that that wants.
fn call_parent(
    site: &Site,
    class: TableRef,
    name: &str,
    heading: Heading,
    child: &Proto,
    parent: &Proto,
) -> Option<Edit> {
    site.lua.heap.field(class, "super").as_table()?;
    let has = |wanted| child.parameter_names().any(|own| own == wanted);
    let arguments = parent.parameter_names().map(|wanted| has(wanted).then(|| shown(wanted)));
    let arguments: Vec<_> = arguments.collect::<Option<_>>()?;
    let call = format!("{}.super.{name}({})", heading.owner()?, arguments.join(", "));
    Some(add_at_start(heading, &call))
}
