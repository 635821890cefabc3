-- run: --dialect quick2 --frames 4 --tap 200,200@2
local scene, button = CCScene:create(), CCControlButton:create("Play", "Arial", 20)
button:setPosition(200, 200)
scene:addChild(button)
button:setTitleForState(CCString:create("Go"), CCControlStateHighlighted)
button:addHandleOfControlEvent(error, CCControlEventTouchDown + CCControlEventTouchUpInside)
button:addHandleOfControlEvent(error, CCControlEventTouchUpInside)
button:removeHandleOfControlEvent(CCControlEventTouchUpInside)
button:addHandleOfControlEvent(function(name, sender)
    print(#name, sender:getCurrentTitle():getCString()) -- prints: 0 Go
    print(tolua.type(sender:getTitleLabel())) -- prints: CCLabelTTF
end, CCControlEventTouchDown)
return scene
