//! The kinds of argument that actions take.

use engine::systems::actions::{ActionId, Aim, Kind};

use crate::prelude::*;

/// An action that can be a part of a sequence or a spawn.
pub struct Finite(pub ActionId);

/// An action that is not instant.
pub struct Interval(pub ActionId);

/// The parts of a sequence or a spawn, as arguments or in one list. Nils are passed over.
pub struct Parts(pub Vec<ActionId>);

/// Two control points and a destination: a list, or 2.x's `ccBezierConfig`.
pub struct Curve(pub [Point; 2], pub Point);

impl FromLua for Finite {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let action = cx.convert(value)?;
        cx.expect(action, "cc.FiniteTimeAction").map(Self)
    }
}

impl FromLua for Interval {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let action = cx.convert(value)?;
        cx.expect(action, "cc.ActionInterval").map(Self)
    }
}

impl Parts {
    fn of(parts: Vec<OrNil<Finite>>) -> Self {
        Self(parts.into_iter().filter_map(|part| Some(part.0?.0)).collect())
    }
}

impl FromLua for Parts {
    const MOST: usize = Rest::<Finite>::MOST;

    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        cx.convert(value).map(Self::of)
    }

    fn take(cx: &mut Cx) -> Result<Self, Fault> {
        let first = cx.call.arg(2);
        if cx.call.count() == 2 && cx.convert::<OrNil<Finite>>(first).is_err() {
            return Self::from_lua(cx, first);
        }
        Ok(Self::of(Rest::take(cx)?.0))
    }
}

impl FromLua for Curve {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        if value.as_table().is_some()
            && let [first, second, end, ..] = cx.convert::<Vec<Point>>(value)?[..]
        {
            return Ok(Self([first, second], end));
        }
        let controls = [cx.field(value, "controlPoint_1")?, cx.field(value, "controlPoint_2")?];
        Ok(Self(controls, cx.field(value, "endPosition")?))
    }
}

/// Whether the class being made leads to a value or by one.
pub fn aim(cx: &Cx) -> Aim {
    if cx.class().ends_with("To") { Aim::To } else { Aim::By }
}

/// The state that only some kinds of action have. Only `tolua.cast` can make it the wrong kind.
pub fn state<'a, T>(
    cx: &'a mut Cx,
    id: ActionId,
    pick: fn(&mut Kind) -> Option<&mut T>,
) -> Result<&'a mut T, Fault> {
    pick(&mut cx.get(id)?.kind).ok_or(Fault::Mismatch)
}
