-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --drag 300,50,300,90@3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene, wait)
    local view, outsider = ccui.ScrollView:create():setContentSize(400, 200), tools.panel(1, 1)
    view:setInnerContainerSize(cc.size(400, 500)):setInertiaScrollEnabled(false):addChild(outsider)
    scene:addChild(view)

    local listener = cc.EventListenerTouchOneByOne:create():setSwallowTouches(true)
    listener:registerScriptHandler(function(touch)
        return view:interceptTouchEvent(ccui.TouchEventType.began, outsider, touch) ~= nil
    end, cc.Handler.EVENT_TOUCH_BEGAN)
    listener:registerScriptHandler(function(touch)
        outsider:propagateTouchEvent(ccui.TouchEventType.ended, outsider, touch)
    end, cc.Handler.EVENT_TOUCH_ENDED)
    scene:getEventDispatcher():addEventListenerWithFixedPriority(listener, -1)
    wait(15)
    -- prints: (300,50) (300,90)
    print(show(view:getTouchBeganPosition(), view:getTouchEndPosition()))
end)
