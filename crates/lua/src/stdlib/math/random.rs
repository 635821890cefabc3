//! `math.random`, on glibc's generator: a seed gives the numbers that it gives in Lua 5.1 on
//! Linux. LuaJIT's own generator would make links that are already shared lead to other moments.

use crate::stdlib::support::int;
use crate::{Call, Outcome, State};

/// The generator adds the values from this many draws ago.
const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;

const RAND_MAX: u32 = i32::MAX as u32;

/// An additive lagged Fibonacci generator. A host seeds it through `Machine::state`.
#[derive(Clone, Debug)]
pub struct Random {
    history: [u32; LONG_LAG],
    oldest: usize,
}

impl Random {
    /// The state after `srand(seed)`.
    pub fn new(seed: u32) -> Self {
        let mut word = i64::from(seed.max(1) as i32);
        let history = std::array::from_fn(|_| {
            let current = word as u32;
            word = (word * 16_807).rem_euclid(RAND_MAX.into());
            current
        });
        let mut random = Self { history, oldest: SHORT_LAG };
        for _ in 0..10 * LONG_LAG {
            random.fraction();
        }
        random
    }

    /// The next number from 0 up to, but without, 1.
    fn fraction(&mut self) -> f64 {
        let recent = self.history[(self.oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
        let sum = self.history[self.oldest].wrapping_add(recent);
        self.history[self.oldest] = sum;
        self.oldest = (self.oldest + 1) % LONG_LAG;
        f64::from((sum >> 1) % RAND_MAX) / f64::from(RAND_MAX)
    }
}

impl Default for Random {
    /// A C program that never seeds has the seed 1.
    fn default() -> Self {
        Self::new(1)
    }
}

impl State for Random {}

pub fn random(call: &mut Call) -> Outcome {
    let fraction = call.lua.state::<Random>().fraction();
    let (least, most) = match call.count() {
        0 => return call.ret(fraction),
        count if call.lua.features().unchecked_random => {
            let first = call.number(1)?;
            let (least, most) = if count == 1 { (1.0, first) } else { (first, call.number(2)?) };
            let choices = if count == 1 { most } else { most - least + 1.0 };
            return call.ret((fraction * choices).floor() + least);
        }
        1 => (1, int(call, 1)?),
        2 => (int(call, 1)?, int(call, 2)?),
        _ => return Err(call.error("wrong number of arguments")),
    };
    if least > most {
        return Err(call.bad_argument(call.count(), "interval is empty"));
    }
    let choices = most.wrapping_sub(least).wrapping_add(1);
    call.ret((fraction * f64::from(choices)).floor() + f64::from(least))
}

pub fn randomseed(call: &mut Call) -> Outcome {
    let seed = call.integer(1)?;
    call.lua.charge(10 * LONG_LAG);
    *call.lua.state() = Random::new(seed as u32);
    call.ret_nothing()
}
