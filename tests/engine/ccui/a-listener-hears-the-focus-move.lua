-- run: --dialect cocos3 --tap 50,50@6
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")

local listener = cc.EventListenerFocus:create()
listener:registerScriptHandler(function(lost, gained)
    print(lost and lost:getName(), gained and gained:getName(), gained and gained:isFocused())
end)
cc.Director:getInstance():getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)

tools.stage(function(scene, wait)
    local row = ccui.HBox:create():addTo(scene)
    local left = tools.panel(100, 100):setName("left"):addTo(scene)
    local first = ccui.Button:create("button.png"):setName("first"):addTo(row)
    local second = ccui.Button:create("button.png"):setName("second"):addTo(row)

    first:requestFocus()
    first:requestFocus()
    print(first:findNextFocusedWidget(1, first) == second)
    second:onFocusChange(second, first)
    second:dispatchFocusEvent(second, left)
    first:requestFocus()
    left:addClickEventListener(function()
        print("clicked")
    end)
    wait(10)
end)

-- prints: nil first true
-- prints: first second true
-- prints: true
-- prints: first left true
-- prints: left first true
-- prints: first left true
-- prints: clicked
