//! One table on a class, changed through two of its instances.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::hint::{Hint, both};
use super::site::Site;
use super::source::{Path, file_and_line, find};
use crate::lua::{Deed, Location, Machine, State, Value};

/// How many tables are remembered of each kind.
const MOST_TABLES: usize = 10_000;

/// Tables and instances are known by their serial numbers, which keep nothing alive.
#[derive(Clone, Default)]
struct Ledger {
    /// Where each table that was written out as a field's value was stored.
    stores: Rc<BTreeMap<u32, Location>>,
    /// The first instance to have changed each table that it found on its class.
    changers: Rc<BTreeMap<u32, u32>>,
}

impl State for Ledger {}

/// Something that a probe has seen done to a table.
pub struct Sighting {
    table: u32,
    location: Location,
    /// The instance through which it was changed, and the key. Nothing if it was only stored.
    change: Option<(u32, String)>,
}

pub fn sight(site: &Site, deed: &Deed) -> Option<Sighting> {
    let text = site.text();
    match *deed {
        Deed::Write { object, value } => change(site, object, text).or_else(|| {
            let table = value.as_table().and_then(|_| site.lua.heap.serial(value))?;
            Some(Sighting { table, location: site.location.clone(), change: None })
        }),
        Deed::Call { ref args, .. }
            if text.starts_with(b"table.insert") || text.starts_with(b"table.remove") =>
        {
            change(site, *args.first()?, text[find(text, "(")? + 1..].trim_ascii_start())
        }
        _ => None,
    }
}

/// A change to `table`, if `text` starts by reaching it through an instance whose class holds it.
fn change(site: &Site, table: Value, text: &[u8]) -> Option<Sighting> {
    let mut paths = std::iter::successors(Path::starting(text), |path| Some(path.split()?.0));
    let (holder, key) = paths.find(|&path| site.value(path) == Some(table))?.split()?;
    let (objects, heap) = (site.objects, &site.lua.heap);
    let instance = site.value(holder).filter(|&it| objects.is_instance(it))?;
    let ancestors = objects.ancestors(instance);
    // Reaching a class itself, as `self.class.count` does, is meant.
    let is_default = !ancestors.contains(&table.as_table()?)
        && ancestors.iter().any(|&class| heap.field(class, key) == table);
    let change = is_default.then_some(Some((heap.serial(instance)?, key.to_owned())))?;
    Some(Sighting { table: heap.serial(table)?, location: site.location.clone(), change })
}

pub fn remember(lua: &mut Machine, sighting: Sighting) -> Option<Hint> {
    let Sighting { table, location, change } = sighting;
    let Ledger { stores, changers } = lua.state();
    let Some((instance, key)) = change else {
        note(stores, table, location);
        return None;
    };
    note(changers, table, instance);
    changers.get(&table).filter(|&&first| first != instance)?;
    let changed_at = file_and_line(&location);
    let text = both!(
        "{key} is one table, which belongs to the class, and two instances have both changed it ({changed_at}). To give each its own, make it in the constructor: self.{key} = {{}}.",
        "{key} 只有一个表，属于类，而两个实例都修改了它（{changed_at}）。要让每个实例各有一份，请在构造函数里创建：self.{key} = {{}}。",
    );
    Some(Hint::new("shared-default", stores.get(&table).cloned().unwrap_or(location), text))
}

/// Remembers the first thing said of a table, while there is room.
fn note<T: Clone>(book: &mut Rc<BTreeMap<u32, T>>, table: u32, fact: T) {
    if book.len() < MOST_TABLES && !book.contains_key(&table) {
        Rc::make_mut(book).insert(table, fact);
    }
}
