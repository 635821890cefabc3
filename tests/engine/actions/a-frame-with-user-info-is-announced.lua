-- run: --dialect cocos3 --frames 30
-- Confirmed on cocos2d-x 3.17.2.
local scene, sprite = cc.Scene:create(), cc.Sprite:create("hero.png")
scene:addChild(sprite)

local function frame(x, info)
    return cc.AnimationFrame:create(cc.SpriteFrame:create("hero.png", cc.rect(x, 0, 9, 9)), 1, info)
end
local last = frame(30, {})
last:setUserInfo({ step = true })
local frames = { frame(0, {}), frame(10, { hit = true }), frame(20, {}), last }
sprite:runAction(cc.Animate:create(cc.Animation:create(frames, 0.05, 2)))

local name = cc.ANIMATION_FRAME_DISPLAYED_NOTIFICATION
local listener = cc.EventListenerCustom:create(name, function(event)
    print(event:getEventName() == name, sprite:getTextureRect().x)
end)
sprite:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
-- prints: true 10
-- prints: true 30
-- prints: true 10
-- prints: true 30
return scene
