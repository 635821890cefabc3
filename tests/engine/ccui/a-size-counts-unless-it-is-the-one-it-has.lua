-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local image = ccui.ImageView:create("coin.png"):setContentSize(200, 100)
image:setContentSize(image:getVirtualRendererSize())
-- prints: (64,64) (200,100) true
print(show(image:getContentSize(), image:getCustomSize(), image:isIgnoreContentAdaptWithSize()))
-- prints: (200,100) true
print(show(image:setScale9Enabled(true):getContentSize(), image:isScale9Enabled()))
print(image:ignoreContentAdaptWithSize(true):isIgnoreContentAdaptWithSize()) -- prints: false
-- prints: (64,64) (64,64)
print(show(image:setScale9Enabled(false):getContentSize(), image:getCustomSize()))

-- A sliced widget that was given no size takes that of its first picture.
local late = ccui.ImageView:create():setScale9Enabled(true):loadTexture("button.png")
-- prints: (180,64) (180,64)
print(show(late:getContentSize(), late:loadTexture("coin.png"):getContentSize()))
print(show(image:setTextureRect(cc.rect(0, 0, 10, 10)):getContentSize())) -- prints: (64,64)

local unified = ccui.ImageView:create("coin.png"):setUnifySizeEnabled(true)
-- prints: true (10,20)
print(show(unified:isUnifySizeEnabled(), unified:setContentSize(10, 20):getContentSize()))
print(show(unified:loadTexture("button.png"):getContentSize())) -- prints: (180,64)
