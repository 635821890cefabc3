//! 2.x's value types. There a point or a colour is a C++ struct, which Lua holds as a userdata.
//!
//! Such a userdata stands for no engine object, so its payload is [`NO_OBJECT`]. Its fields lie in
//! its environment table, which scripts reach through tolua's `.get` and `.set` properties. A field
//! that is itself a struct is a userdata of its own, so `rect.origin.x = 1` changes the rectangle.

use lua::{Call, Machine, Native, Outcome, TableRef, Value};

use super::context::{Cx, Fault};
use super::host::EngineHost;
use super::install::Classes;
use super::objects::NO_OBJECT;
use super::tolua::type_name;

/// A field's C type.
#[derive(Clone, Copy)]
enum Field {
    Float,
    Byte,
    Whole,
    Struct(&'static str),
}

use Field::{Byte, Float, Struct, Whole};

const POINT: Field = Struct("cc.Point");

#[rustfmt::skip]
const STRUCTS: &[(&str, &[(&str, Field)])] = &[
    ("cc.Point", &[("x", Float), ("y", Float)]),
    ("cc.Size", &[("width", Float), ("height", Float)]),
    ("cc.Rect", &[("origin", POINT), ("size", Struct("cc.Size"))]),
    ("ccColor3B", &[("r", Byte), ("g", Byte), ("b", Byte)]),
    ("ccColor4B", &[("r", Byte), ("g", Byte), ("b", Byte), ("a", Byte)]),
    ("ccColor4F", &[("r", Float), ("g", Float), ("b", Float), ("a", Float)]),
    ("ccBlendFunc", &[("src", Whole), ("dst", Whole)]),
    ("ccTexParams", &[
        ("minFilter", Whole), ("magFilter", Whole), ("wrapS", Whole), ("wrapT", Whole),
    ]),
    ("ccBezierConfig", &[
        ("endPosition", POINT), ("controlPoint_1", POINT), ("controlPoint_2", POINT),
    ]),
    ("cc_timeval", &[("tv_sec", Whole), ("tv_usec", Whole)]),
];

impl Field {
    /// What is left of a number once it is stored here.
    fn narrow(self, number: f64) -> f64 {
        match self {
            Float => (number as f32).into(),
            Byte => (number as i64 as u8).into(),
            Whole | Struct(_) => number as i64 as f64,
        }
    }
}

fn layout(class: &str) -> &'static [(&'static str, Field)] {
    let found = STRUCTS.iter().find(|(name, _)| *name == class);
    found.map_or(&[], |(_, fields)| fields)
}

/// The table of a struct's fields, if `value` is a struct.
pub fn fields_of(lua: &Machine, value: Value) -> Option<TableRef> {
    let userdata = &lua.heap[value.as_userdata()?];
    lua.heap.native_class(value)?;
    userdata.environment.filter(|_| userdata.payload == NO_OBJECT.to_bits())
}

/// A new struct, filled from `numbers` in the order of its fields and then with zeros.
fn build(lua: &mut Machine, class: &str, numbers: &mut dyn Iterator<Item = f64>) -> Value {
    let fields = lua.heap.new_table_sized(0, layout(class).len());
    for &(name, field) in layout(class) {
        let value = match field {
            Struct(inner) => build(lua, inner, numbers),
            _ => field.narrow(numbers.next().unwrap_or_default()).into(),
        };
        lua.heap.set_field(fields, name, value);
    }
    let class = lua.host::<EngineHost>().classes.table(class);
    let userdata = lua.heap.new_userdata(class, NO_OBJECT.to_bits());
    lua.heap[userdata].environment = Some(fields);
    userdata.into()
}

impl Cx<'_, '_> {
    /// A new struct. Fields for which no number is given are zero.
    pub fn new_struct(&mut self, class: &str, numbers: impl IntoIterator<Item = f64>) -> Value {
        build(self.lua(), class, &mut numbers.into_iter())
    }

    /// A struct of this class in 2.x, and a plain table in later generations.
    pub fn struct_or_record(&mut self, class: &str, fields: &[(&str, f32)]) -> Value {
        if !self.engine().quirks.values_are_userdata {
            return self.record(fields);
        }
        self.new_struct(class, fields.iter().map(|&(_, number)| number.into()))
    }

    /// Changes the struct that the method was called on.
    pub fn refill(&mut self, numbers: &[f64]) -> Result<(), Fault> {
        let (class, target) = (self.class(), self.call.arg(1));
        let source = self.new_struct(class, numbers.iter().copied());
        copy(self.lua(), class, source, target).ok_or(Fault::Mismatch)
    }
}

/// Assigns one struct to another. Whoever holds a part of `target` sees the change.
fn copy(lua: &mut Machine, class: &str, source: Value, target: Value) -> Option<()> {
    let (source, target) = (fields_of(lua, source)?, fields_of(lua, target)?);
    layout(class).iter().try_for_each(|&(name, field)| {
        let value = lua.heap.field(source, name);
        assign(lua, target, name, field, value)
    })
}

fn assign(lua: &mut Machine, fields: TableRef, name: &str, to: Field, value: Value) -> Option<()> {
    if let Struct(class) = to {
        return copy(lua, class, value, lua.heap.field(fields, name));
    }
    let number = to.narrow(lua.coerce(value)?);
    lua.heap.set_field(fields, name, number);
    Some(())
}

/// Gives each struct's class its properties.
pub(super) fn install(lua: &mut Machine, classes: &mut Classes) {
    for (struct_index, &(class, fields)) in STRUCTS.iter().enumerate() {
        let class = classes.obtain(lua, class);
        for (kind, accessor) in [(".get", get as Native), (".set", set)] {
            let properties = lua.heap.new_table();
            lua.heap.set_field(class, kind, properties);
            for (field_index, &(name, _)) in fields.iter().enumerate() {
                let upvalues = [struct_index.into(), field_index.into()];
                let accessor = lua.heap.new_native(accessor, &upvalues);
                lua.heap.set_field(properties, name, accessor);
            }
        }
    }
}

/// The field that an accessor's upvalues point to.
fn accessed(call: &Call) -> (&'static str, Field) {
    let index = |upvalue| call.upvalue(upvalue).as_number().unwrap_or_default() as usize;
    STRUCTS[index(0)].1[index(1)]
}

fn get(call: &mut Call) -> Outcome {
    let (name, _) = accessed(call);
    let fields = fields_of(call.lua, call.arg(1));
    call.ret(fields.map(|fields| call.lua.heap.field(fields, name)))
}

fn set(call: &mut Call) -> Outcome {
    let ((name, field), value) = (accessed(call), call.arg(2));
    let fields = fields_of(call.lua, call.arg(1));
    if fields.is_some_and(|fields| assign(call.lua, fields, name, field, value).is_some()) {
        return call.ret_nothing();
    }
    let expected = match field {
        Struct(class) => call.lua.host::<EngineHost>().display_name(class),
        _ => "number".to_owned(),
    };
    let given = type_name(call.lua, value);
    Err(call.error(format!(
        "invalid type in variable assignment.\n     value is '{given}'; '{expected}' expected.\n"
    )))
}
