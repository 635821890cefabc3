-- run: --dialect quick2 --frames 40
local scene, curve, steps = display.newScene(), ccBezierConfig(), CCArray:create()
local node = display.newNode():addTo(scene)

curve.controlPoint_1, curve.controlPoint_2, curve.endPosition = ccp(0, 9), ccp(9, 9), ccp(30, 40)
steps:addObject(CCBezierTo:create(0.1, curve))
steps:addObject(CCCallFunc:create(function(...)
    print(select("#", ...), node:getPosition()) -- prints: 0 30 40
end))

local path = CCPointArray:create(2)
path:add(ccp(30, 40))
path:add(ccp(50, 60))
steps:addObject(CCCardinalSplineTo:create(0.1, path, 0))
steps:addObject(CCCallFuncN:create(function(target)
    print(target:getPositionInCCPoint().y) -- prints: 60
end))

node:runAction(CCSequence:create(steps))
return scene
