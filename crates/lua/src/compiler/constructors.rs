//! Table constructors, and the sizes with which real Lua makes their tables.

use super::Compiled;
use super::emitter::Emitter;
use super::expressions::Operand;
use crate::code::{Count, Instruction, Register};
use crate::heap::{Heap, Sizes};
use crate::syntax::ast::{Expr, ExprKind, Field};
use crate::value::Value;

/// How many items wait in registers before they are stored.
const ITEMS_PER_BATCH: u8 = 50;
/// The largest array part that LuaJIT's instruction for a new table can ask for.
const MAX_UNTEMPLATED_ITEMS: usize = 2046;

/// One field of a constructor, as far as it is constant.
struct Entry {
    is_positional: bool,
    key: Option<Value>,
    value: Option<Value>,
}

impl Emitter<'_> {
    pub fn table(&mut self, fields: &[Field]) -> Compiled<Operand> {
        let (table, features) = (self.allocate()?, self.heap.features());
        let items = fields.iter().filter(|field| matches!(field, Field::Positional(_))).count();
        let room = |count| u16::try_from(count).unwrap_or(u16::MAX);
        let new_table = |sizes| Instruction::NewTable {
            to: table,
            items: room(items),
            fields: room(fields.len() - items),
            sizes,
        };
        let start = self.emit(new_table(Sizes::default()));

        let (mut entries, mut stored, mut is_open) = (Vec::with_capacity(fields.len()), 0, false);
        for (index, field) in fields.iter().enumerate() {
            let is_last = index + 1 == fields.len();
            let key = Some(Value::from(stored + u32::from(self.free - table)));
            entries.push(match field {
                Field::Keyed { key, value } => self.keyed_field(table, key, value)?,
                Field::Positional(item) if is_last && item.is_multiple() => {
                    self.push_multiple(item, Count::OPEN)?;
                    is_open = true;
                    Entry { is_positional: true, key, value: None }
                }
                Field::Positional(item) => {
                    let operand = self.operand(item)?;
                    let value = operand.as_constant();
                    self.push_operand(operand)?;
                    Entry { is_positional: true, key, value }
                }
            });
            let waiting = self.free - table - 1;
            let is_due = is_last || (features.table_templates && may_be_item(&fields[index + 1]));
            if is_open || waiting == ITEMS_PER_BATCH || (is_due && waiting > 0) {
                let count = if is_open { Count::OPEN } else { Count::exactly(waiting) };
                self.emit(Instruction::InitItems { table, skip: stored, count });
                stored += u32::from(waiting);
                self.free = table + 1;
            }
        }

        let sizes = if features.table_templates {
            templated_sizes(&entries, self.heap)
        } else {
            let (array, keys) = (items - usize::from(is_open), fields.len() - items);
            Sizes::new(Some(to_four_bits(array)), to_four_bits(keys), &features.tables)
        };
        self.replace(start, new_table(sizes));
        Ok(Operand::temporary(table))
    }

    fn keyed_field(&mut self, table: Register, key: &Expr, value: &Expr) -> Compiled<Entry> {
        let first_free = self.free;
        let (key_operand, value_operand) = (self.operand(key)?, self.operand(value)?);
        let (constant_key, constant) = (key_operand.as_constant(), value_operand.as_constant());
        let from = self.input(value_operand)?.register;
        self.at(key.span.to(value.span), value.line);
        let instruction = match constant_key.and_then(Value::as_string) {
            Some(key) => Instruction::InitField { table, key, from },
            None => Instruction::InitIndex { table, key: self.input(key_operand)?.register, from },
        };
        self.emit_reading(instruction, []);
        self.free = first_free;
        Ok(Entry { is_positional: false, key: constant_key, value: constant })
    }
}

/// Whether it has a key that might be that of an item.
fn may_be_item(field: &Field) -> bool {
    matches!(field, Field::Keyed { key, .. } if !matches!(key.kind, ExprKind::String(_)))
}

/// Lua 5.1 rounds a constructor's counts up to four significant bits.
fn to_four_bits(count: usize) -> usize {
    count.next_multiple_of(1 << (count | 8).ilog2() >> 3)
}

impl Entry {
    fn is_zero(&self) -> bool {
        self.key.and_then(Value::as_number) == Some(0.0)
    }

    /// What LuaJIT puts into a template for it.
    fn in_template(&self) -> Option<(Value, Value)> {
        let key = self.key?.non_nil().filter(|key| !key.as_number().is_some_and(f64::is_nan))?;
        Some((key, self.value.or(key.as_string().map(|_| Value::TRUE))?))
    }
}

/// The array part, if any, and the number of other keys that these entries ask for.
fn demands(entries: &[Entry]) -> (Option<usize>, usize) {
    let items = entries.iter().filter(|entry| entry.is_positional).count();
    let zeros = entries.iter().filter(|entry| entry.is_zero()).count();
    ((items + zeros > 0).then_some(items), entries.len() - items - zeros)
}

/// LuaJIT makes a template at the first constant entry, sized for the entries up to there, and
/// lets it grow with the rest. That is why `#{ 1, nil, 3 }` is 1 there.
fn templated_sizes(entries: &[Entry], heap: &Heap) -> Sizes {
    let rules = &heap.features().tables;
    let (array, keys) = demands(entries);
    let Some(first) = entries.iter().position(|entry| entry.in_template().is_some()) else {
        let fit = |items: usize| match items {
            ..=MAX_UNTEMPLATED_ITEMS => items.max(rules.least_part),
            _ => items.next_power_of_two(),
        };
        return Sizes::new(array.map(fit), keys, rules);
    };
    let (first_array, first_keys) = demands(&entries[..=first]);
    let initial = Sizes::new(first_array, first_keys, rules);
    match array {
        // It will grow in just the same way as the keys are stored.
        None | Some(0) => initial,
        Some(items) => {
            let grown = heap.sizes_after(initial, entries.iter().filter_map(Entry::in_template));
            Sizes::new(Some(items.max(grown.array())), grown.nodes(), rules)
        }
    }
}
