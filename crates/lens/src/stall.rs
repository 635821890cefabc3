//! Which function a frame that will not end is in.
//!
//! The innermost call changes from one look to the next, as a loop calls its helpers. So the answer
//! is the innermost of the user's calls that has stayed through the last few looks.

use std::collections::VecDeque;

use lua::{Owner, Value};
use runtime::{Progress, World};

use crate::function_name::FunctionName;
use crate::libraries::is_users_own;

const LOOKS_KEPT: usize = 12;
/// How many calls, from the outermost, are compared.
const MAX_CALLS: usize = 64;

#[derive(Default)]
pub struct Stall {
    frame: u32,
    /// The functions that were running at each look, outermost first.
    looks: VecDeque<Vec<Value>>,
}

impl Stall {
    /// Takes another look at the run. There is no answer between two frames.
    pub fn look(&mut self, world: &World) -> Option<FunctionName> {
        let lua = world.lua();
        if std::mem::replace(&mut self.frame, world.frame()) != world.frame() {
            self.looks.clear();
        }
        let outermost = lua.calls().skip(lua.depth().saturating_sub(MAX_CALLS));
        let mut functions: Vec<_> = outermost.filter_map(|call| call.function()).collect();
        functions.reverse();
        let in_common =
            |look: &Vec<Value>| look.iter().zip(&functions).take_while(|(a, b)| a == b).count();
        let lasting = self.looks.iter().map(in_common).min().unwrap_or(functions.len());
        self.looks.truncate(LOOKS_KEPT - 1);
        self.looks.push_front(functions.clone());

        let innermost = |functions: &[Value]| {
            let code = || functions.iter().rev().filter_map(|it| Some(lua.proto(it.as_closure()?)));
            let own = code().find(|code| is_users_own(&code.chunk));
            own.or_else(|| code().find(|code| code.chunk.owner == Owner::Project))
        };
        let code = innermost(&functions[..lasting]).or_else(|| innermost(&functions));
        code.filter(|_| world.progress() == Progress::Working).map(FunctionName::of)
    }
}
