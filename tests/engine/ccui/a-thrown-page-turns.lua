-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 90 --drag 350,50,230,50@3
-- prints: TURNING 1 -400
local scene = display.newScene()
local pages = ccui.PageView:create():setContentSize(400, 100):addTo(scene)
for _ = 1, 3 do
    pages:addPage(ccui.Layout:create())
end
pages:onEvent(function(event)
    local x = pages:getInnerContainerPosition().x
    assert(x > -400, "the listener hears just before the last step")
    print(event.name, pages:getCurrentPageIndex(), math.floor(x))
end)

local view = ccui.ScrollView:create():setContentSize(100, 100)
view:setInnerContainerSize(cc.size(50, 300)):add(display.newNode(), 0, 7):jumpToPercentVertical(25)
assert(view:getInnerContainerSize().width == 100 and view:getInnerContainerPosition().y == -150)
assert(view:getChildByTag(7):getParent() == view:getInnerContainer())
return scene
