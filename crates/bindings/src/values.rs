//! Points, sizes, rectangles and colours. Lua holds them as plain tables, or in 2.x as structs,
//! and getters give copies.

use engine::{Affine, Color, Point, Rect, Size};
use lua::Value;

use super::context::{Cx, Fault};
use super::convert::{FromLua, IntoLua};

/// A colour to return without its alpha, as `cc.c3b` makes one.
pub struct Rgb(pub Color);

/// Red, green, blue and alpha from 0 to 1, as `cc.c4f` makes them.
#[derive(Clone, Copy)]
pub struct ColorF(pub [f32; 4]);

/// A point in space, as `cc.vec3` makes one.
#[derive(Clone, Copy)]
pub struct Vec3 {
    pub flat: Point,
    pub z: f32,
}

/// Reads numbers by name. Whatever is missing, or is no number, counts as 0, but a struct must be
/// of a kind that has the first of them.
fn numbers<const N: usize>(
    cx: &mut Cx,
    holder: Value,
    names: [&str; N],
) -> Result<[f32; N], Fault> {
    if holder.as_userdata().is_some() {
        cx.field::<f32>(holder, names[0])?;
    }
    let mut numbers = [0.0; N];
    for (number, name) in numbers.iter_mut().zip(names) {
        let value = cx.field(holder, name)?;
        *number = cx.convert(value).unwrap_or_default();
    }
    Ok(numbers)
}

impl FromLua for Point {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        numbers(cx, value, ["x", "y"]).map(Self::from_array)
    }
}

impl FromLua for Vec3 {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        numbers(cx, value, ["x", "y", "z"]).map(|[x, y, z]| Self { flat: Point::new(x, y), z })
    }
}

/// The sixteen numbers of a `Mat4`, or the six fields of an affine transform.
impl FromLua for Affine {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let columns = match cx.convert::<Vec<f32>>(value)?[..] {
            [a, b, _, _, c, d, _, _, _, _, _, _, x, y, _, _] => [a, b, c, d, x, y],
            _ => numbers(cx, value, ["a", "b", "c", "d", "tx", "ty"])?,
        };
        Ok(Self::from_cols_array(&columns))
    }
}

impl FromLua for Size {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        numbers(cx, value, ["width", "height"]).map(|[width, height]| Self::new(width, height))
    }
}

impl FromLua for Rect {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let (origin, size) = match value.as_userdata() {
            Some(_) => (cx.field(value, "origin")?, cx.field(value, "size")?),
            None => (cx.convert(value)?, cx.convert(value)?),
        };
        Ok(Self { origin, size })
    }
}

/// In quick 3, a colour with no `a` has an alpha of 0: the pitfall of `cc.c3b`. Elsewhere it is
/// opaque.
impl FromLua for Color {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let [r, g, b, a] =
            numbers(cx, value, ["r", "g", "b", "a"])?.map(|channel| channel as i32 as u8);
        let is_missing = cx.field::<Value>(value, "a")?.is_nil();
        Ok(Self::rgb(r, g, b).with_alpha(if is_missing {
            cx.engine().quirks.missing_alpha
        } else {
            a
        }))
    }
}

impl FromLua for ColorF {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        numbers(cx, value, ["r", "g", "b", "a"]).map(Self)
    }
}

impl IntoLua for Point {
    fn into_lua(self, cx: &mut Cx) -> Value {
        cx.struct_or_record("cc.Point", &[("x", self.x), ("y", self.y)])
    }
}

impl IntoLua for Size {
    fn into_lua(self, cx: &mut Cx) -> Value {
        cx.struct_or_record("cc.Size", &[("width", self.width), ("height", self.height)])
    }
}

impl IntoLua for Rect {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let Self { origin, size } = self;
        cx.struct_or_record(
            "cc.Rect",
            &[("x", origin.x), ("y", origin.y), ("width", size.width), ("height", size.height)],
        )
    }
}

impl IntoLua for Affine {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let [a, b, c, d, tx, ty] = self.to_cols_array();
        cx.record(&[("a", a), ("b", b), ("c", c), ("d", d), ("tx", tx), ("ty", ty)])
    }
}

impl IntoLua for Rgb {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let Color { r, g, b, .. } = self.0;
        cx.struct_or_record("ccColor3B", &[("r", r.into()), ("g", g.into()), ("b", b.into())])
    }
}

impl IntoLua for Color {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let [r, g, b, a] = [self.r, self.g, self.b, self.a].map(f32::from);
        cx.struct_or_record("ccColor4B", &[("r", r), ("g", g), ("b", b), ("a", a)])
    }
}

impl IntoLua for ColorF {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let [r, g, b, a] = self.0;
        cx.struct_or_record("ccColor4F", &[("r", r), ("g", g), ("b", b), ("a", a)])
    }
}
