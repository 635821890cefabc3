-- run: --dialect cocos3
local button = ccui.Button:create("button.png")
button:setContentSize(300, 100)
assert(button:getContentSize().width == 180 and button:getCustomSize().width == 300)
button:setScale9Enabled(true)
assert(button:getContentSize().width == 300)
assert(button:getRendererNormal():getContentSize().height == 100)

local image = ccui.ImageView:create("coin.png")
image:ignoreContentAdaptWithSize(false):setContentSize(128, 64)
assert(image:getVirtualRenderer():getScaleX() == 2 and image:getChildrenCount() == 0)

local text = ccui.Text:create("a", "Arial", 20)
local narrow = text:getContentSize().width
assert(text:setString("aaaa"):getContentSize().width > 3 * narrow)
