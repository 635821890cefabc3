local PressEffect = require("PressEffect")

local PRICES = { heart = 3, star = 5, ball = 2 }

local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)
local shop = cc.uiloader:load("Shop.ExportJson"):addTo(scene)

local function find(name)
    return cc.uiloader:seekNodeByName(shop, name)
end

local function forEachButton(node, visit)
    if iskindof(node, "UIPushButton") then
        visit(node)
    end
    for _, child in ipairs(node:getChildren()) do
        forEachButton(child, visit)
    end
end

local function setEffect(enabled)
    forEachButton(shop, function(button)
        button:setPressedActionEnabled(enabled)
    end)
end

forEachButton(shop, PressEffect.extend)
setEffect(true)

find("effectCaption"):setString("Shrink when pressed")
local checkBox = find("effect"):setButtonSelected(true)
checkBox:onButtonStateChanged(function()
    setEffect(checkBox:isButtonSelected())
end)

local spent = 0
find("title"):setString("Moon shop")
for name, price in pairs(PRICES) do
    local button = find(name)
    button:setButtonLabelString(string.format("Buy for %d", price))
    button:onButtonClicked(function()
        spent = spent + price
        find("title"):setString(string.format("Spent: %d", spent))
        print("bought", name)
    end)
end

return scene
