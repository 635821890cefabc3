-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 30
local scene, view, content = cc.Scene:create(), cc.ScrollView:create(), cc.Node:create()
local near, far = cc.Sprite:create("ball.png"), cc.Sprite:create("ball.png")
scene:addChild(view)
content:setContentSize(cc.size(800, 600))
view:setContainer(content)
view:setViewSize(cc.size(300, 200))
view:updateInset()
view:addChild(near)
view:addChild(far)
far:setPosition(700, 500)
print(view:isNodeVisible(near), view:isNodeVisible(far), view:hasVisibleParents())
print(view:maxContainerOffset().x, view:minContainerOffset().x, view:getContentSize().width)
print(view:getDirection(), view:isBounceable(), view:isClippingToBounds(), view:isTouchEnabled())
view:setClippingToBounds(false)
view:setTouchEnabled(false)
view:setBounceable(false)
print(view:isClippingToBounds(), view:isTouchEnabled(), view:isDragging(), view:isTouchMoved())

view:setDelegate()
view:registerScriptHandler(function()
    print("zoomed", view:getZoomScale())
end, cc.SCROLLVIEW_SCRIPT_ZOOM)
view:setMinScale(0.5)
view:setMaxScale(2)
view:setZoomScale(3)
view:setZoomScaleInDuration(0.25, 0)
view:unregisterScriptHandler(cc.SCROLLVIEW_SCRIPT_ZOOM)
view:setZoomScale(1)

local steps = {
    [2] = function()
        view:setContentOffsetInDuration(cc.p(-100, -50), 0.1)
        view:pause(view)
    end,
    [14] = function()
        print(view:getContentOffset().x == -100)
        view:resume(view)
    end,
    [26] = function()
        print(view:getContentOffset().x, view:getContentOffset().y)
    end,
}
local frame = 0
scene:scheduleUpdateWithPriorityLua(function()
    frame = frame + 1
    local step = steps[frame]
    return step and step()
end, 0)
return scene
-- prints: true false true
-- prints: 0 -500 800
-- prints: 2 true true true
-- prints: false false false false
-- prints: zoomed 2
-- prints: zoomed 0.5
-- prints: false
-- prints: -100 -50
