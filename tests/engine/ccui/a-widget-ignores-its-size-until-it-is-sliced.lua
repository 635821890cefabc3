-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
local button = ccui.Button:create("button.png")
button:setContentSize(300, 100)
assert(button:getContentSize().width == 180 and button:getCustomSize().width == 300)
button:setScale9Enabled(true)
assert(button:getContentSize().width == 300)

local image = ccui.ImageView:create("coin.png")
image:ignoreContentAdaptWithSize(false):setContentSize(128, 64)
assert(image:getVirtualRenderer():getScaleX() == 1 and image:getChildrenCount() == 0)

local text = ccui.Text:create("a", "Arial", 20)
local narrow = text:getContentSize().width
assert(text:setString("aaaa"):getContentSize().width > 3 * narrow)

local scene = display.newScene():add(button):add(image)
performWithDelay(scene, function()
    print(button:getRendererNormal():getContentSize().height) -- prints: 100
    print(image:getVirtualRenderer():getContentSize().width) -- prints: 128
end, 0.05)
return scene
