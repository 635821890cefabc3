//! Shader programs, their states and their cache.
//!
//! Nothing is compiled. A program is only a note of how the node that has it should look: as usual,
//! grey, or in some way of the script's own, which is drawn as usual too.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::display::Filter;
use crate::{Decoration, Engine, EngineError, Id, Links, NodeId, Object, System};

/// The most names that the cache can hold.
pub const MAX_CACHED_PROGRAMS: usize = 10_000;

/// The program of a sprite that was given no other.
const SPRITE_PROGRAM: &str = "ShaderPositionTextureColor_noMVP";

const GRAY_PROGRAM: &str = "ShaderUIGrayScale";

/// The engine's other programs, after the word "Shader". Each draws as some class of node does.
const PLAIN_PROGRAMS: &str = "PositionTextureColor PositionTextureColor_noMVP \
    PositionTextureColorAlphaTest PositionTextureColorAlphaTest_NoMV PositionColor \
    PositionColorTexAsPointsize PositionColor_noMVP PositionTexture PositionTexture_uColor \
    PositionTextureA8Color Position_uColor PositionLengthTextureColor LabelDFNormal LabelDFGlow \
    LabelNormal LabelOutline";

pub type ProgramId = Id<Program>;
pub type ProgramStateId = Id<ProgramState>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    Usual,
    Gray,
    #[default]
    Custom,
}

/// `cc.GLProgram`.
#[derive(Clone, Default)]
pub struct Program {
    pub look: Look,
    /// The state that nodes share unless they are given their own. It is never freed.
    shared_state: Option<ProgramStateId>,
}

impl Object for Program {
    fn links(&self, _: &mut Links) {}
}

/// `cc.GLProgramState`: a program, with values for its uniforms that nothing here could read.
#[derive(Clone)]
pub struct ProgramState {
    pub program: ProgramId,
}

impl Object for ProgramState {
    fn links(&self, links: &mut Links) {
        links.retained([self.program]);
    }
}

/// Retains programs under their names. The engine's own are made when they are first asked for.
#[derive(Clone, Default)]
pub struct ProgramCache(Rc<BTreeMap<Rc<str>, ProgramId>>);

impl System for ProgramCache {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        0
    }
}

impl Engine {
    pub fn cached_program(&mut self, name: &str) -> Result<Option<ProgramId>, EngineError> {
        if let Some(&program) = self.programs.0.get(name) {
            return Ok(Some(program));
        }
        let is_plain = |short| PLAIN_PROGRAMS.split(' ').any(|plain| plain == short);
        let look = match name.strip_prefix("Shader") {
            _ if name == GRAY_PROGRAM && self.quirks.has_gray_shader => Look::Gray,
            Some(short) if is_plain(short) => Look::Usual,
            _ => return Ok(None),
        };
        let program = self.create("cc.GLProgram", Program { look, shared_state: None })?;
        self.cache_program(name, program).map(|()| Some(program))
    }

    pub fn cache_program(&mut self, name: &str, program: ProgramId) -> Result<(), EngineError> {
        EngineError::at_most(self.programs.0.len() + 1, MAX_CACHED_PROGRAMS, "cached shaders")?;
        let old = Rc::make_mut(&mut self.programs.0).insert(name.into(), program);
        self.exchange(old, Some(program));
        Ok(())
    }

    pub fn uncache_programs(&mut self) {
        let programs = std::mem::take(&mut self.programs.0);
        programs.values().for_each(|&program| self.release(program));
    }

    /// The state that all nodes share which were given this program, and no state of their own.
    pub fn shared_state(&mut self, program: ProgramId) -> Result<ProgramStateId, EngineError> {
        let known = self.get(program).and_then(|program| program.shared_state);
        if let Some(state) = known.filter(|&state| self.objects.is_alive(state)) {
            return Ok(state);
        }
        let state = self.create_owned("cc.GLProgramState", ProgramState { program })?;
        if let Some(program) = self.get_mut(program) {
            program.shared_state = Some(state);
        }
        Ok(state)
    }

    /// The state that a node is drawn with. One that draws nothing has none until it is given one.
    pub fn shader_of(&mut self, id: NodeId) -> Result<Option<ProgramStateId>, EngineError> {
        let given = self.decoration(id, Decoration::Shader).map(Id::cast);
        if given.is_some() || self.get(id).is_none_or(|node| node.class().is_container()) {
            return Ok(given);
        }
        self.cached_program(SPRITE_PROGRAM)?.map(|program| self.shared_state(program)).transpose()
    }

    /// Gives a node a shader, and tells whether the node will look as the shader would make it.
    pub fn set_shader(&mut self, id: NodeId, state: Option<ProgramStateId>) -> bool {
        let program = state.and_then(|state| self.get(self.get(state)?.program));
        let look = program.map_or(Look::Usual, |program| program.look);
        self.decorate(id, Decoration::Shader, state.map(Id::erased).as_slice());
        let Some(node) = self.get_mut(id) else { return true };
        if let Some(sprite) = node.sprite_mut() {
            sprite.filter = if look == Look::Gray { Filter::Gray } else { Filter::None };
            return look != Look::Custom;
        }
        // A shader does not reach a node's children.
        look == Look::Usual || node.class().is_container()
    }
}
