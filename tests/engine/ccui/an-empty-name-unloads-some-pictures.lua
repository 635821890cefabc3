-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

local function shown(...)
    local words = {}
    for index, picture in ipairs({ ... }) do
        words[index] = picture:isVisible() and show(picture:getScaleX()) or "-"
    end
    return table.concat(words, " ")
end

local button = ccui.Button:create("button.png", "button-pressed.png", "button-disabled.png")
local normal = button:getRendererNormal()
local faces = { normal, button:getRendererClicked(), button:getRendererDisabled() }
button:loadTextures("button.png", "")
button:setHighlighted(true)
print(shown(unpack(faces)))
button:setHighlighted(false):setBright(false)
print(shown(unpack(faces)), normal:getState())

-- The normal picture stays, but a title now decides the size.
button:loadTextureNormal("")
print(show(button:getContentSize(), button:getNormalTextureSize(), normal:getTextureRect()))
print(button:setTitleText("i"):getContentSize().width < 100)

local box = ccui.CheckBox:create("tile.png", "coin.png", "star.png", "ball.png", "heart.png")
box:loadTextureBackGroundSelected(""):setHighlighted(true)
print(shown(box:getRendererBackground(), box:getRendererBackgroundSelected()))
box:loadTextureFrontCross(""):loadTextureBackGround("")
print(show(box:getRendererFrontCross():getContentSize(), box:getContentSize()))

local slider = ccui.Slider:create("button.png", "ball.png")
slider:loadSlidBallTextureNormal(""):loadBarTexture("")
print(show(slider:getSlidBallNormalRenderer():getContentSize(), slider:getContentSize()))
print(show(ccui.ImageView:create("hero.png"):loadTexture(""):getContentSize()))

-- prints: 1.1 1 -
-- prints: 1 - - 1
-- prints: (180,64) (180,64) (0,0,180,64)
-- prints: true
-- prints: 1.1 -
-- prints: (0,0) (0,0)
-- prints: (0,0) (180,64)
-- prints: (96,96)
