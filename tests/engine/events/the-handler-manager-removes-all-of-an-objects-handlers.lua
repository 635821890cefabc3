-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 8 --tap 100,100@3
local manager, scene = ScriptHandlerMgr:getInstance(), cc.Scene:create()

local function fail()
    print("a removed handler was called")
end

local item = cc.MenuItemFont:create("Play")
item:registerScriptHandler(fail)
item:registerScriptTapHandler(fail)
manager:removeObjectAllHandlers(item)
item:activate()
item:cleanup()

local control = cc.ControlButton:create()
control:registerControlEventHandler(fail, cc.CONTROL_EVENTTYPE_TOUCH_UP_INSIDE)
manager:removeObjectAllHandlers(control)
control:sendActionsForControlEvents(cc.CONTROL_EVENTTYPE_TOUCH_UP_INSIDE)

local view = cc.ScrollView:create(cc.size(10, 10))
view:setDelegate()
view:registerScriptHandler(fail, cc.SCROLLVIEW_SCRIPT_SCROLL)
manager:removeObjectAllHandlers(view)
view:setContentOffset(cc.p(1, 1))

local rows = cc.TableView:create(cc.size(10, 10))
rows:registerScriptHandler(fail, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
manager:removeObjectAllHandlers(rows)
rows:reloadData()

local box = ccui.CheckBox:create("coin.png", "star.png"):move(100, 100):addTo(scene)
box:addTouchEventListener(fail)
box:addClickEventListener(fail)
box:addEventListener(fail)
manager:removeObjectAllHandlers(box)

local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(fail, cc.Handler.EVENT_TOUCH_BEGAN)
scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, -1)
manager:removeObjectAllHandlers(listener)

scene:onUpdate(function()
    if box:isSelected() then
        print("the update stays, and the box was ticked")
        -- prints: the update stays, and the box was ticked
        scene:unscheduleUpdate()
    end
end)
manager:removeObjectAllHandlers(scene)
cc.Director:getInstance():runWithScene(scene)
