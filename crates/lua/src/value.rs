//! A Lua value in 64 bits.
//!
//! A number is its own IEEE 754 bits. Every other value hides among the NaNs that arithmetic
//! never produces: its upper bits are a tag, and the rest a handle, which is an index into
//! one of the heap's arenas. So a value is `Copy`, owns nothing, and means the same in every
//! clone of its machine. Strings are interned, so equal strings have equal handles.
//!
//! No other module reads meaning into the bits.

use std::fmt;

const HANDLE_BITS: u32 = 28;

/// Tags are small negative numbers, which a processor's instructions can hold.
const fn tag(number: u64) -> u64 {
    i32::MIN as u64 + (number << HANDLE_BITS)
}

/// Any Lua value. `==` is `rawequal`.
#[derive(Clone, Copy)]
pub struct Value(u64);

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident = $tag:literal, $unbox:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) u32);

        impl From<$name> for Value {
            #[inline(always)]
            fn from(handle: $name) -> Value {
                Value(tag($tag) | u64::from(handle.0))
            }
        }

        impl Value {
            #[inline(always)]
            pub fn $unbox(self) -> Option<$name> {
                let handle = self.0.wrapping_sub(tag($tag));
                (handle < 1 << HANDLE_BITS).then_some($name(handle as u32))
            }
        }
    )*};
}

handles! {
    /// An interned string of bytes.
    StrRef = 0, as_string;
    /// A table.
    TableRef = 1, as_table;
    /// A function written in Lua.
    ClosureRef = 2, as_closure;
    /// A function written in Rust.
    NativeRef = 3, as_native;
    /// An object of the host.
    UserdataRef = 4, as_userdata;
    /// A coroutine.
    ThreadRef = 5, as_thread;
    /// The home of a local that a closure captures. Programs never see one.
    CellRef = 6, as_cell;
}

/// A value unboxed, to match on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Nil,
    Boolean(bool),
    Number(f64),
    String(StrRef),
    Table(TableRef),
    Closure(ClosureRef),
    Native(NativeRef),
    Userdata(UserdataRef),
    Thread(ThreadRef),
}

/// What `type` answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Nil,
    Boolean,
    Number,
    String,
    Table,
    Function,
    Userdata,
    Thread,
}

impl Type {
    pub(super) const NAMES: [&str; 8] =
        ["nil", "boolean", "number", "string", "table", "function", "userdata", "thread"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Value {
    // The two falsy values are the greatest, so that truth is one comparison.
    pub const NIL: Value = Value(u64::MAX);
    pub const FALSE: Value = Value(u64::MAX - 1);
    pub const TRUE: Value = Value(u64::MAX - 2);

    #[inline(always)]
    pub fn is_nil(self) -> bool {
        self.0 == Self::NIL.0
    }

    #[inline(always)]
    pub fn is_truthy(self) -> bool {
        self.0 < Self::FALSE.0
    }

    #[inline(always)]
    pub fn is_function(self) -> bool {
        self.as_closure().is_some() || self.as_native().is_some()
    }

    /// The value, unless it is nil.
    #[inline(always)]
    pub fn non_nil(self) -> Option<Value> {
        (!self.is_nil()).then_some(self)
    }

    #[inline(always)]
    pub fn as_number(self) -> Option<f64> {
        (self.0 < tag(0)).then_some(f64::from_bits(self.0))
    }

    pub fn as_boolean(self) -> Option<bool> {
        (self.0 == Self::TRUE.0 || self.0 == Self::FALSE.0).then_some(self.is_truthy())
    }

    /// The number, or a NaN for any other value. Arithmetic can go ahead on it and check only
    /// its result, which must not be stored if it is a NaN.
    #[inline(always)]
    pub(super) fn number_or_nan(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// An opaque word, the same for equal values other than `0` and `-0`.
    #[inline(always)]
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The value whose `to_bits` gave `bits`.
    pub fn from_bits(bits: u64) -> Value {
        Value(bits)
    }

    #[inline]
    pub fn kind(self) -> Kind {
        let Some(boxed) = self.0.checked_sub(tag(0)) else {
            return Kind::Number(self.number_or_nan());
        };
        let handle = boxed as u32 % (1 << HANDLE_BITS);
        match boxed >> HANDLE_BITS {
            0 => Kind::String(StrRef(handle)),
            1 => Kind::Table(TableRef(handle)),
            2 => Kind::Closure(ClosureRef(handle)),
            3 => Kind::Native(NativeRef(handle)),
            4 => Kind::Userdata(UserdataRef(handle)),
            5 => Kind::Thread(ThreadRef(handle)),
            _ => self.as_boolean().map_or(Kind::Nil, Kind::Boolean),
        }
    }

    #[inline]
    pub fn type_of(self) -> Type {
        use Type::{Function, String, Table, Thread, Userdata};
        const BY_TAG: [Type; 6] = [String, Table, Function, Function, Userdata, Thread];
        match self.0.checked_sub(tag(0)) {
            None => Type::Number,
            Some(_) if self.as_boolean().is_some() => Type::Boolean,
            Some(boxed) => {
                BY_TAG.get((boxed >> HANDLE_BITS) as usize).copied().unwrap_or(Type::Nil)
            }
        }
    }

    pub fn type_name(self) -> &'static str {
        self.type_of().name()
    }
}

impl PartialEq for Value {
    #[inline(always)]
    fn eq(&self, other: &Value) -> bool {
        match self.as_number() {
            Some(number) => number == other.number_or_nan(),
            None => self.0 == other.0,
        }
    }
}

impl Default for Value {
    fn default() -> Value {
        Value::NIL
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.kind().fmt(formatter)
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(boolean: bool) -> Value {
        if boolean { Value::TRUE } else { Value::FALSE }
    }
}

impl From<f64> for Value {
    #[inline(always)]
    fn from(number: f64) -> Value {
        Value(number.to_bits())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            #[inline(always)]
            fn from(number: $number) -> Value {
                Value::from(number as f64)
            }
        }
    )*};
}

numbers!(f32, u8, i32, u32, i64, usize);

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::NIL, Into::into)
    }
}
