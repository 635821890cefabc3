-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 12
local scene, button = cc.Scene:create(), cc.ControlButton:create("Play", "Arial", 20)
scene:addChild(button)
button:setColor(cc.c3b(10, 20, 30))
button:runAction(
    cc.Sequence:create(
        cc.FadeTo:create(0.05, 100),
        cc.DelayTime:create(0.05),
        cc.CallFunc:create(function()
            print(button:getTitleLabel():getOpacity(), button:getBackgroundSprite():getColor().g)
        end)
    )
)
return scene
-- prints: 100 20
