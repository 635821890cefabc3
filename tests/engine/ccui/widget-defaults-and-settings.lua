-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local widget = ccui.Widget:create()
-- prints: Widget Label ccui.Widget
print(
    show(widget:getDescription(), ccui.Text:create():getDescription(), widget:getVirtualRenderer())
)
-- prints: true true false false
print(widget:isEnabled(), widget:isBright(), widget:isHighlighted(), widget:isTouchEnabled())
-- prints: false false
print(widget:setEnabled(false):isBright(), widget:setBright(true):isEnabled())
-- prints: true true
print(widget:setHighlighted(true):isHighlighted(), widget:isPropagateTouchEvents())
print(widget:setPropagateTouchEvents(false):isPropagateTouchEvents()) -- prints: false
-- prints: 4 go
print(widget:setActionTag(4):getActionTag(), widget:setCallbackName("go"):getCallbackName())
print(widget:setCallbackType("Click"):getCallbackType()) -- prints: Click
-- prints: false true
print(
    widget:isLayoutComponentEnabled(),
    widget:setLayoutComponentEnabled(true):isLayoutComponentEnabled()
)
ccui.Widget:enableDpadNavigation(false)

-- Each new listener swallows, whatever the last one did.
widget:setTouchEnabled(true):setSwallowTouches(false)
-- prints: false true
print(
    widget:isSwallowTouches(),
    widget:setTouchEnabled(false):setTouchEnabled(true):isSwallowTouches()
)
