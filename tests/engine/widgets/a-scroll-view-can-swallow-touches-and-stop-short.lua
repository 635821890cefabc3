-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 40 --tap 50,50@2 --tap 50,50@30
local scene, view, content = cc.Scene:create(), cc.ScrollView:new(), cc.Node:create()
print(view:initWithViewSize(cc.size(100, 100), content), view:getContainer() == content)
scene:addChild(view)
local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(function()
    print("behind")
end, cc.Handler.EVENT_TOUCH_BEGAN)
scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)

local frame = 0
scene:scheduleUpdateWithPriorityLua(function()
    frame = frame + 1
    if frame == 8 then
        view:setSwallowTouches(false)
        view:setContentOffsetInDuration(cc.p(-600, 0), 1)
    elseif frame == 15 then
        view:stopAnimatedContentOffset()
    elseif frame == 25 then
        print(math.floor(view:getContentOffset().x + 0.5))
    end
end, 0)
return scene
-- prints: true true
-- prints: -60
-- prints: behind
