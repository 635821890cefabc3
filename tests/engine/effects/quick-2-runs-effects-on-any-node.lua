-- run: --dialect quick2 --frames 1
-- warns: grid effects take their time but are not drawn
-- warns: filters are not drawn
local sprite, waves = display.newSprite("hero.png"), CCWaves3D:create(1, CCSize(4, 2), 1, 9)
for _, Class in ipairs({ CCAccelAmplitude, CCDeccelAmplitude, CCAccelDeccelAmplitude }) do
    assert(Class:create(waves, 3):getDuration() == 3)
end
sprite:runAction(waves)
assert(sprite:getGrid())
sprite:setGrid(nil)
assert(not sprite:getGrid())

local program = sprite:getShaderProgram()
local node = display.newNode()
node:setShaderProgram(program)
assert(program and node:getShaderProgram() == program)

local filtered = display.newFilteredSprite("hero.png", { "HUE", "GAMMA" }, { { 90 }, { 2 } })
print(filtered:getFilters():count(), tolua.type(filtered:getFilter(1))) -- prints: 2 CCGammaFilter

local masked = display.newMaskedSprite("ball.png", "hero.png")
print(masked:getContentSize().width, masked:isFlipY()) -- prints: 64 true
print(display.printscreen(sprite):getContentSize().width) -- prints: 96

local image = CCRenderTexture:create(20, 10):newCCImage()
print(CCTextureCache:sharedTextureCache():addUIImage(image, "copy"):getPixelsWide()) -- prints: 20
