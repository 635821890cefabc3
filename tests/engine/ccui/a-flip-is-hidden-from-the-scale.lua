-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local image = ccui.ImageView:create("coin.png"):setPosition(100, 200):setScale(2)
image:setFlippedX(true):setFlippedY(true)
print(image:isFlippedX(), image:isFlippedY(), image:getScale()) -- prints: true true 2
-- prints: 3 1 false
print(
    image:setScaleX(3):getScaleX(),
    image:setScaleY(1):getScaleY(),
    (pcall(image.getScale, image))
)
-- prints: 4 196 232
print(show(image:getLeftBoundary(), image:getRightBoundary(), image:getTopBoundary()))
-- prints: 168 (100,200) (64,64)
print(show(image:getBottomBoundary(), image:getWorldPosition(), image:getLayoutSize()))
