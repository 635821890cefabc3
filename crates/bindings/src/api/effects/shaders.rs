//! `cc.GLProgram`, its state and its cache, and the nodes that take them.

use engine::nodes::plain::Plain;
use engine::systems::shaders::{Look, Program, ProgramId, ProgramState, ProgramStateId};

use crate::api::visual::values::Name;
use crate::ignored::is_news;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[PROGRAM, STATE, STATE_3, CACHE, NODE, NODE_2, GL_NODE];

const NO_SHADERS: &str = "a canvas runs no shaders, so nodes are drawn without theirs";

const PROGRAM: Class = class! { "cc.GLProgram" in [Quick3, Cocos3], |cx, this: Program| {
    static new() => custom(cx)?;
    #[ignored(NO_SHADERS, if is_news(cx, NO_SHADERS))]
    static create | createWithByteArrays | createWithFilenames(
        _vertex: String, _fragment: String, _definitions: Rest<String>,
    ) => custom(cx)?;
    #[ignored(NO_SHADERS, if is_news(cx, NO_SHADERS))]
    fn initWithByteArrays | initWithFilenames(
        _vertex: String, _fragment: String, _definitions: Rest<String>,
    ) => {
        cx.get(this)?.look = Look::Custom;
        true
    };
    #[ignored(NO_SHADERS, if is_lost(cx, this))]
    fn link() => true;
    #[ignored(NO_SHADERS, if is_lost(cx, this))]
    fn bindAttribLocation | updateUniforms | reset | setUniformsForBuiltins | setUniformLocationF32
        | setUniformLocationI32 | setUniformLocationWith1i | setUniformLocationWith2iv
        | setUniformLocationWith3iv | setUniformLocationWith4iv | setUniformLocationWithMatrix2fv
        | setUniformLocationWithMatrix3fv | setUniformLocationWithMatrix4fv | use(
        _arguments: Rest<Value>,
    ) => ();
    #[ignored(NO_SHADERS, if is_lost(cx, this))]
    fn getAttribLocation(_name: String) => 0;
    fn getProgram() => this.serial();
    // A shader that has compiled leaves an empty log.
    fn getVertexShaderLog | getFragmentShaderLog() => "";
}};

const STATE: Class = class! { "cc.GLProgramState" in [Quick3, Cocos3], |cx, this: ProgramState| {
    static create(program: ProgramId) => new_state(cx, program)?;
    static getOrCreateWithGLProgram(program: ProgramId) => cx.engine().shared_state(program)?;
    static getOrCreateWithGLProgramName(name: Name, _texture: Option<Value>) => {
        let program = cx.engine().cached_program(&name)?;
        program.map(|program| cx.engine().shared_state(program)).transpose()?
    };
    fn getGLProgram() => cx.get(this)?.program;
    #[partly_ignored("a node keeps its look until it is given the state again")]
    fn setGLProgram(program: ProgramId) => {
        let old = std::mem::replace(&mut cx.get(this)?.program, program);
        cx.engine().exchange(Some(old), Some(program))
    };
    #[ignored(NO_SHADERS, if is_news(cx, NO_SHADERS))]
    fn setUniformFloat | setUniformInt | setUniformMat4 | setUniformTexture | setUniformVec2
        | setUniformVec3 | setUniformVec4 | setVertexAttribPointer | apply | applyAttributes
        | applyGLProgram | applyUniforms(_arguments: Rest<Value>) => ();
}};

const STATE_3: Class = class! { "cc.GLProgramState" in [Cocos3], |cx, this: ProgramState| {
    #[ignored(NO_SHADERS, if is_news(cx, NO_SHADERS))]
    static getOrCreateWithShaders(_vertex: String, _fragment: String, _definitions: String) => {
        let program = custom(cx)?;
        new_state(cx, program)?
    };
    fn clone() => {
        let program = cx.get(this)?.program;
        new_state(cx, program)?
    };
    #[ignored(NO_SHADERS, if is_news(cx, NO_SHADERS))]
    fn setUniformFloatv | setUniformVec2v | setUniformVec3v | setUniformVec4v
        | setParameterAutoBinding | applyAutoBinding(_arguments: Rest<Value>) => ();
}};

const CACHE: Class = class! { "cc.GLProgramCache" in [Quick3, Cocos3], |cx, this: Singleton| {
    static getInstance() => cx.singleton("cc.GLProgramCache")?;
    static destroyInstance() => cx.engine().uncache_programs();
    fn getGLProgram(name: Name) => cx.engine().cached_program(&name)?;
    fn addGLProgram(program: ProgramId, name: Name) => cx.engine().cache_program(&name, program)?;
    // They are always there.
    fn loadDefaultGLPrograms | reloadDefaultGLPrograms() => ();
}};

const NODE: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn getGLProgramState() => cx.engine().shader_of(this)?;
    #[partly_ignored(NO_SHADERS)]
    fn setGLProgramState(state: OrNil<ProgramStateId>) => set_state(cx, this, state.0);
    fn getGLProgram() => program_of(cx, this)?;
    #[partly_ignored(NO_SHADERS)]
    fn setGLProgram(program: OrNil<ProgramId>) => set_program(cx, this, program.0)?;
}};

/// quick 2's scripts cannot make a program, but they can pass one from node to node.
const NODE_2: Class = class! { "cc.Node" in [Quick2], |cx, this: Node| {
    fn getShaderProgram() => program_of(cx, this)?;
    fn setShaderProgram(program: OrNil<ProgramId>) => set_program(cx, this, program.0)?;
}};

const GL_NODE: Class = class! { "cc.GLNode" in [Quick3, Cocos3], |cx, this: Node| {
    static create() => cx.engine().create("cc.GLNode", Node::new(Plain))?;
    #[ignored("a canvas takes no OpenGL calls, so the handler is never called")]
    fn registerScriptDrawHandler(_handler: Handler) => ();
    fn unregisterScriptDrawHandler() => ();
    fn setShaderProgram(program: OrNil<ProgramId>) => set_program(cx, this, program.0)?;
}};

fn custom(cx: &mut Cx) -> Result<ProgramId, EngineError> {
    cx.engine().create("cc.GLProgram", Program::default())
}

fn new_state(cx: &mut Cx, program: ProgramId) -> Result<ProgramStateId, EngineError> {
    cx.engine().create("cc.GLProgramState", ProgramState { program })
}

/// Whether the program is the script's own, and no warning has said yet what becomes of those.
fn is_lost(cx: &mut Cx, program: ProgramId) -> bool {
    cx.get(program).is_ok_and(|program| program.look == Look::Custom) && is_news(cx, NO_SHADERS)
}

fn program_of(cx: &mut Cx, node: NodeId) -> Result<Option<ProgramId>, EngineError> {
    let state = cx.engine().shader_of(node)?;
    Ok(state.and_then(|state| Some(cx.engine().get(state)?.program)))
}

fn set_program(cx: &mut Cx, node: NodeId, program: Option<ProgramId>) -> Result<(), EngineError> {
    let state = program.map(|program| cx.engine().shared_state(program)).transpose()?;
    set_state(cx, node, state);
    Ok(())
}

/// Only the engine can tell whether the node will look right, so this decides on the warning.
fn set_state(cx: &mut Cx, node: NodeId, state: Option<ProgramStateId>) {
    cx.is_ignored = !cx.engine().set_shader(node, state) && is_news(cx, NO_SHADERS);
}
