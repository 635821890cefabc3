-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local middle = cc.rect(10, 20, 30, 70)
local image = ccui.ImageView:create():setCapInsets(middle)
-- prints: (0,0,0,0) (10,20,30,70)
print(
    show(image:getCapInsets(), image:loadTexture("panel.png"):setCapInsets(middle):getCapInsets())
)
print(show(ccui.Helper:restrictCapInsetRect(middle, cc.size(20, 100)))) -- prints: (10,20,1,70)

local button = ccui.Button:create():loadTextures("panel.png", "button.png", ""):setCapInsets(middle)
-- prints: (10,20,30,70) (10,32,30,1)
print(show(button:getCapInsetsNormalRenderer(), button:getCapInsetsPressedRenderer()))
button:loadTextureDisabled("panel.png"):setCapInsetsDisabledRenderer(cc.rect(1, 2, 3, 4))
button
    :setCapInsetsNormalRenderer(cc.rect(5, 5, 5, 5))
    :setCapInsetsPressedRenderer(cc.rect(6, 6, 6, 6))
-- prints: (1,2,3,4) (5,5,5,5)
print(show(button:getCapInsetsDisabledRenderer(), button:getCapInsetsNormalRenderer()))
print(show(button:setScale9Enabled(true):getRendererClicked():getCapInsets())) -- prints: (6,6,6,6)

local slider = ccui.Slider:create():loadBarTexture("panel.png"):loadProgressBarTexture("button.png")
slider:setCapInsets(middle)
-- prints: (10,20,30,70) (10,32,30,1)
print(show(slider:getCapInsetsBarRenderer(), slider:getCapInsetsProgressBarRenderer()))
slider
    :setCapInsetsBarRenderer(cc.rect(1, 1, 1, 1))
    :setCapInsetProgressBarRenderer(cc.rect(2, 2, 2, 2))
-- prints: (1,1,1,1) (2,2,2,2)
print(show(slider:getCapInsetsBarRenderer(), slider:getCapInsetsProgressBarRenderer()))

local bar = ccui.LoadingBar:create():loadTexture("button.png"):setCapInsets(middle)
-- prints: (10,32,30,1) 0 1
print(show(bar:getCapInsets(), bar:getDirection(), bar:setDirection(1):getDirection()))
print(ccui.LoadingBar:create("button.png", 0, 30):getPercent()) -- prints: 30
