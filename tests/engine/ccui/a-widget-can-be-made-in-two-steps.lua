-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local button = ccui.Button:new()
print(button:init("button.png"), tolua.type(button), button:getReferenceCount()) -- prints: true ccui.Button 1
print(button:getContentSize().width, button:isTouchEnabled()) -- prints: 180 true

local image, box, text = ccui.ImageView:new(), ccui.CheckBox:new(), ccui.Text:new()
print(image:init("coin.png", 0), image:getContentSize().width) -- prints: true 64
print(box:init("panel.png", "", "star.png", "", ""), box:getContentSize().width) -- prints: true 96
print(text:init("Hi", "Arial", 30), text:getString(), text:getFontSize()) -- prints: true Hi 30

local list = ccui.ListView:new()
list:init()
list:pushBackCustomItem(button)
print(#list:getItems(), list:getDirection()) -- prints: 1 1

for name in ("HBox Layout LoadingBar PageView Slider Widget"):gmatch("%S+") do
    local widget, created = ccui[name]:new(), ccui[name]:create()
    assert(widget:init() and tolua.type(widget) == "ccui." .. name)
    assert(widget:getAnchorPoint().x == created:getAnchorPoint().x)
end
