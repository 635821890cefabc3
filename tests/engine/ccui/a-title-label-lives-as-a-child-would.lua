-- run: --dialect cocos3 --frames 3
-- Confirmed on cocos2d-x 3.17.2.
local scene, button = cc.Scene:create(), ccui.Button:create("button.png")
scene:addChild(button)
print(button:getRendererNormal():getParent() == button) -- prints: true

scene:runAction(cc.CallFunc:create(function()
    local label = cc.Label:create()
    label:registerScriptHandler(print)
    button:setTitleLabel(label)
    -- prints: enter
    -- prints: enterTransitionFinish
    print(label:getParent() == button) -- prints: true
    button:setTitleLabel(cc.Label:create())
    -- prints: exitTransitionStart
    -- prints: exit
    -- prints: cleanup
    print(label:getParent()) -- prints: nil

    cc.Node:create():addChild(label)
    print(pcall(button.setTitleLabel, button, label))
    -- prints: false ASSERT FAILED ON LUA EXECUTE: child already added. It can't be added again
end))
return scene
