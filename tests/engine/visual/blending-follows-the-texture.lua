-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local function show(sprite)
    local blend = sprite:getBlendFunc()
    print(blend.src, blend.dst, sprite:isOpacityModifyRGB())
end

local sprite = cc.Sprite:create("flag.jpg")
show(sprite) -- prints: 770 771 false
sprite:setBlendFunc({ src = gl.ONE, dst = gl.ZERO })
show(sprite:setOpacityModifyRGB(true)) -- prints: 1 0 true
sprite:setTexture("flag.jpg")
show(sprite) -- prints: 770 771 false
sprite:setTexture("hero.png")
show(sprite) -- prints: 1 771 true
show(cc.Sprite:create()) -- prints: 770 771 false
print(cc.SpriteBatchNode:create("flag.jpg"):getBlendFunc().src) -- prints: 770

local label = cc.Label:createWithBMFont("letters.fnt", "A")
label:getContentSize()
print(label:isOpacityModifyRGB()) -- prints: true
