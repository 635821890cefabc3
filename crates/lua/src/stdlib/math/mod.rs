//! The `math` library. Whatever IEEE 754 does not fix comes from `libm`, never from the platform,
//! so that every machine gets the same bits.

mod random;

use std::f64::consts::PI;

pub use random::Random;

use super::add_library;
use super::support::{both, int};
use crate::{Call, Machine, Outcome};

const RADIANS_PER_DEGREE: f64 = PI / 180.0;
/// Fuel for a function that `libm` has to work out.
const SERIES_FUEL: usize = 20;

pub(super) fn open(lua: &mut Machine) {
    let math = add_library(
        lua,
        "math",
        &[
            ("abs", |call| exact(call, f64::abs)),
            ("acos", |call| series(call, libm::acos)),
            ("asin", |call| series(call, libm::asin)),
            ("atan", |call| series(call, libm::atan)),
            ("atan2", |call| binary(call, libm::atan2)),
            ("ceil", |call| exact(call, f64::ceil)),
            ("cos", |call| series(call, libm::cos)),
            ("cosh", |call| series(call, libm::cosh)),
            ("deg", deg),
            ("exp", |call| series(call, libm::exp)),
            ("floor", |call| exact(call, f64::floor)),
            ("fmod", |call| binary(call, libm::fmod)),
            ("frexp", frexp),
            ("ldexp", ldexp),
            ("log", log),
            ("log10", |call| series(call, libm::log10)),
            ("max", |call| extreme(call, f64::gt)),
            ("min", |call| extreme(call, f64::lt)),
            ("modf", modf),
            ("pow", |call| binary(call, libm::pow)),
            ("rad", |call| exact(call, |degrees| degrees * RADIANS_PER_DEGREE)),
            ("random", random::random),
            ("randomseed", random::randomseed),
            ("sin", |call| series(call, libm::sin)),
            ("sinh", |call| series(call, libm::sinh)),
            ("sqrt", |call| exact(call, f64::sqrt)),
            ("tan", |call| series(call, libm::tan)),
            ("tanh", |call| series(call, libm::tanh)),
        ],
    );
    lua.heap.set_field(math, "mod", lua.heap.field(math, "fmod"));
    lua.heap.set_field(math, "huge", f64::INFINITY);
    lua.heap.set_field(math, "pi", PI);
}

#[inline(always)]
fn exact(call: &mut Call, function: impl Fn(f64) -> f64) -> Outcome {
    let number = call.number(1)?;
    call.ret(function(number))
}

fn series(call: &mut Call, function: fn(f64) -> f64) -> Outcome {
    call.lua.charge(SERIES_FUEL);
    exact(call, function)
}

fn binary(call: &mut Call, function: fn(f64, f64) -> f64) -> Outcome {
    call.lua.charge(SERIES_FUEL);
    let (left, right) = both(call, |call| call.number(1), |call| call.number(2))?;
    call.ret(function(left, right))
}

#[inline(always)]
fn extreme(call: &mut Call, beats: impl Fn(&f64, &f64) -> bool) -> Outcome {
    call.lua.charge(call.count());
    let mut best = call.number(1)?;
    for position in 2..=call.count() {
        let number = call.number(position)?;
        // LuaJIT keeps the earlier of two only if that wins outright.
        let keeps_last = call.lua.features().extended_library;
        if if keeps_last { !beats(&best, &number) } else { beats(&number, &best) } {
            best = number;
        }
    }
    call.ret(best)
}

fn deg(call: &mut Call) -> Outcome {
    // The two can differ in the last bit.
    if call.lua.features().extended_library {
        exact(call, |radians| radians * (180.0 / PI))
    } else {
        exact(call, |radians| radians / RADIANS_PER_DEGREE)
    }
}

fn log(call: &mut Call) -> Outcome {
    if call.count() < 2 || !call.lua.features().extended_library {
        return series(call, libm::log);
    }
    binary(call, |number, base| libm::log2(number) * (1.0 / libm::log2(base)))
}

fn modf(call: &mut Call) -> Outcome {
    let (fraction, whole) = libm::modf(call.number(1)?);
    call.ret_all(&[whole.into(), fraction.into()])
}

fn frexp(call: &mut Call) -> Outcome {
    let (mantissa, exponent) = libm::frexp(call.number(1)?);
    call.ret_all(&[mantissa.into(), exponent.into()])
}

fn ldexp(call: &mut Call) -> Outcome {
    let (mantissa, exponent) = both(call, |call| call.number(1), |call| int(call, 2))?;
    if call.lua.features().extended_library {
        let exponent = call.number(2)?;
        return call.ret(if exponent.is_finite() {
            libm::ldexp(mantissa, exponent as i32)
        } else {
            mantissa * libm::exp2(exponent)
        });
    }
    call.ret(libm::ldexp(mantissa, exponent))
}
