-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local box =
    ccui.CheckBox:create():loadTextureBackGround("panel.png"):loadTextureFrontCross("star.png")
local back, tick = box:getRendererBackground(), box:getRendererFrontCross()
-- prints: true cc.Sprite false
print(show(tolua.iskindof(box, "ccui.AbstractCheckButton"), back, tick:isVisible()))
print(box:setSelected(true):isSelected(), tick:isVisible()) -- prints: true true
-- prints: 0.2 1.2 1.2
print(
    show(
        box:setZoomScale(0.2):setHighlighted(true):getZoomScale(),
        back:getScale(),
        tick:getScale()
    )
)
box:setEnabled(false)
-- prints: true false true
print(back:isVisible(), tick:isVisible(), box:getRendererFrontCrossDisabled():isVisible())

box:loadTextureBackGroundDisabled("coin.png"):loadTextureFrontCrossDisabled("heart.png")
box:setEnabled(false)
print(back:isVisible(), box:getRendererBackgroundDisabled():isVisible()) -- prints: false true
box:loadTextureBackGroundSelected("ball.png"):setEnabled(true):setBrightStyle(1)
print(back:isVisible(), box:getRendererBackgroundSelected():isVisible()) -- prints: false true
box:loadTextures("coin.png", "ball.png", "star.png", "ball.png", "star.png")
-- prints: (64,64) (180,64)
print(
    show(
        box:getContentSize(),
        ccui.CheckBox:create("button.png", "", "star.png", "", ""):getContentSize()
    )
)
