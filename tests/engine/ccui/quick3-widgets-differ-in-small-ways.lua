-- From the C++ of quick-cocos2d-x 3.3.
-- run: --dialect quick3 --tap 270,100@3 --tap 120,100@6
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

local button = ccui.Button:create("button.png"):setTitleColor(cc.c3b(255, 0, 0))
print(show(button:getTitleRenderer():getColor())) -- prints: (255,0,0)
print(button:getTitleFontName(), button:getTitleFontSize()) -- prints: Thonburi 10
button:setScale9Enabled(true):setHighlighted(true)
print(show(button:getRendererNormal():getColor())) -- prints: (166,166,166)
print(ccui.TextField:create():getPlaceHolder()) -- prints: input words here

local list = ccui.ListView:create():setContentSize(10, 10)
print(list:getCurSelectedIndex()) -- prints: 0
list:addChild(tools.panel(10, 50))
list:doLayout():addChild(tools.panel(10, 50))
print(list:doLayout():getInnerContainerSize().height) -- prints: 50
print(list:requestRefreshView():doLayout():getInnerContainerSize().height) -- prints: 100

-- A check box with no pressed picture vanishes under a finger.
local box = ccui.CheckBox:create("panel.png", "", "star.png", "", ""):setSelected(true)
print(box:isSelected(), box:setHighlighted(true):getVirtualRenderer():isVisible()) -- prints: true false
box:loadTextures("coin.png", "", "", "", ""):loadTextureBackGroundSelected("ball.png")
box:loadTextureBackGroundDisabled("ball.png"):loadTextureFrontCrossDisabled("ball.png")
box:loadTextureFrontCross("star.png"):loadTextureBackGround("button.png")
print(show(box:getContentSize())) -- prints: (180,64)

-- A slider takes a touch on its thumb alone.
tools.stage(function(scene, wait)
    local slider = ccui.Slider:create():loadBarTexture("button.png"):setPosition(200, 100)
    scene:addChild(slider:loadSlidBallTextureNormal("coin.png"))
    wait(3)
    print(slider:getPercent()) -- prints: 0
    wait(3)
    print(slider:getPercent()) -- prints: 5
end)
