-- run: --dialect cocos3 --frames 1
-- run: --dialect quick3 --frames 1
local sprite, cache = cc.Sprite:create("hero.png"), cc.GLProgramCache:getInstance()
local program = cc.GLProgram:createWithByteArrays("void main() {}", "void main() {}")
-- warns: cc.GLProgram:createWithByteArrays has no effect here: a canvas runs no shaders
program:bindAttribLocation(cc.ATTRIBUTE_NAME_POSITION, cc.VERTEX_ATTRIB_POSITION)
assert(program:link() and program:getProgram() > 0)
assert(program:getAttribLocation("a_position") == 0)
assert(program:getVertexShaderLog() == "" and program:getFragmentShaderLog() == "")
assert(cc.GLProgram:new():initWithFilenames("a.vsh", "a.fsh"))
assert(cc.GLProgram:create("a.vsh", "a.fsh"):initWithByteArrays("", ""))

local function callEach(object, names)
    for name in names:gmatch("%S+") do
        assert(object[name](object, "u_value", 1) == object, name)
    end
end
callEach(
    program,
    [[updateUniforms use reset setUniformsForBuiltins setUniformLocationF32 setUniformLocationI32
    setUniformLocationWith1i setUniformLocationWith2iv setUniformLocationWith3iv
    setUniformLocationWith4iv setUniformLocationWithMatrix2fv setUniformLocationWithMatrix3fv
    setUniformLocationWithMatrix4fv]]
)
local state = cc.GLProgramState:create(cc.GLProgram:createWithFilenames("a.vsh", "a.fsh"))
callEach(
    state,
    [[setUniformFloat setUniformInt setUniformMat4 setUniformTexture setUniformVec2 setUniformVec3
    setUniformVec4 setVertexAttribPointer apply applyAttributes applyGLProgram applyUniforms]]
)
if state.clone then
    callEach(
        cc.GLProgramState:getOrCreateWithShaders("a.vsh", "a.fsh", ""),
        [[setUniformFloatv setUniformVec2v setUniformVec3v setUniformVec4v setParameterAutoBinding
        applyAutoBinding]]
    )
end
state:setGLProgram(program) -- warns: a node keeps its look until it is given the state again
sprite:setGLProgramState(state)
assert(sprite:getGLProgram() == program)

cache:addGLProgram(program, "mine")
cache:loadDefaultGLPrograms()
cache:reloadDefaultGLPrograms()
assert(cache:getGLProgram("mine") == program)
cc.GLProgramCache:destroyInstance()
assert(not cc.GLProgramCache:getInstance():getGLProgram("mine"))

local scene, node = cc.Scene:create(), cc.GLNode:create()
node:setShaderProgram(program)
node:unregisterScriptDrawHandler()
node:registerScriptDrawHandler(error) -- warns: the handler is never called
scene:addChild(node)
return scene
