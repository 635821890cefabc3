-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local cache, sprite = cc.GLProgramCache:getInstance(), cc.Sprite:create("hero.png")
local grey = cache:getGLProgram("ShaderUIGrayScale")
local usual = cc.GLProgramState:getOrCreateWithGLProgramName("ShaderPositionTextureColor_noMVP")
print(
    sprite:getGLProgramState() == usual,
    cc.Node:create():getGLProgram(),
    cache:getGLProgram("None")
)

sprite:setGLProgram(grey)
print(sprite:getGLProgramState() == cc.GLProgramState:getOrCreateWithGLProgram(grey))
local own = cc.GLProgramState:create(grey)
sprite:setGLProgramState(own)
print(sprite:getGLProgram() == grey, own:getReferenceCount(), own:clone():getGLProgram() == grey)
sprite:setGLProgramState(usual)
print(own:getReferenceCount(), tolua.type(sprite:getGLProgram()))
cache:addGLProgram(grey, "mine")
print(cache:getGLProgram("mine") == grey)
-- prints: true nil nil
-- prints: true
-- prints: true 2 true
-- prints: 1 cc.GLProgram
-- prints: true
