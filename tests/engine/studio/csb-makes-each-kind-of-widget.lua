-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

local function load(entry)
    local name = csb.save(entry[1] .. ".csb", { tree = { "Node", entry } })
    return cc.CSLoader:createNode(name):getChildren()[1]
end

local button = load({
    "Button",
    file = "button.png",
    text = "Play",
    fontSize = 22,
    textColor = { 1, 2, 3 },
    sliced = true,
    insets = { 4, 5, 6, 7 },
    size = { 200, 60 },
    enabled = false,
    touchable = true,
    outlined = true,
    callback = "onPlay",
    callbackType = "Click",
    actionTag = 9,
})
show(button, button:getContentSize(), button:getAnchorPoint(), button:getActionTag())
-- prints: ccui.Button (200,60) (0,0) 9
show(button:getTitleText(), button:getTitleFontSize(), button:getTitleColor())
-- prints: Play 22 (1,2,3)
show(button:isEnabled(), button:isBright(), button:isTouchEnabled(), button:isScale9Enabled())
-- prints: false false true true
show(button:getCapInsetsNormalRenderer(), button:getCallbackName(), button:getCallbackType())
-- prints: (4,5,6,7) onPlay Click

local box = load({ "CheckBox", file = "tile.png", mark = "star.png", size = { 30, 30 } })
show(box, box:isSelected(), box:isEnabled(), box:isTouchEnabled(), box:getContentSize())
-- prints: ccui.CheckBox true true false (30,30)

local image = load({ "ImageView", file = "panel.png", size = { 11, 12 }, flipY = true })
show(image, image:getContentSize(), image:isFlippedY(), image:isIgnoreContentAdaptWithSize())
-- prints: ccui.ImageView (11,12) true false

local text = load({ "Text", text = "你好", fontSize = 30, color = { 9, 8, 7 }, alignX = 2 })
show(text, text:getString(), text:getColor(), text:getTextColor(), text:getFontSize())
-- prints: ccui.Text 你好 (255,255,255) (9,8,7) 30
show(text:getTextHorizontalAlignment(), text:isIgnoreContentAdaptWithSize()) -- prints: 2 true
local area = load({ "Text", text = "a", fontSize = 9, hasOwnSize = true, size = { 90, 40 } })
show(area:getContentSize()) -- prints: (90,40)

local digits = load({
    "TextAtlas",
    file = "tile.png",
    text = "01",
    first = "0",
    itemWidth = 8,
    itemHeight = 9,
})
show(digits, digits:getString(), digits:getContentSize()) -- prints: ccui.TextAtlas 01 (16,9)

local bitmap = load({ "TextBMFont", file = "letters.fnt", text = "AB" })
show(bitmap, bitmap:getString(), bitmap:isIgnoreContentAdaptWithSize())
-- prints: ccui.TextBMFont AB true

local field = load({
    "TextField",
    placeholder = "name",
    text = "me",
    fontSize = 20,
    limited = true,
    maxLength = 5,
    masked = true,
    mask = "#",
    size = { 100, 30 },
})
show(field, field:getPlaceHolder(), field:getString(), field:getMaxLength(), field:getContentSize())
-- prints: ccui.TextField name me 5 (100,30)
show(field:isPasswordEnabled(), field:getPasswordStyleText()) -- prints: true #

local bar = load({ "LoadingBar", file = "button.png", direction = 1, size = { 80, 8 } })
show(bar, bar:getPercent(), bar:getDirection(), bar:getContentSize())
-- prints: ccui.LoadingBar 80 1 (80,8)

local slider = load({ "Slider", file = "button.png", ball = "ball.png", size = { 80, 8 } })
show(slider, slider:getPercent(), slider:getContentSize()) -- prints: ccui.Slider 50 (80,8)

local panel = load({ "Panel", clips = true, fillType = 2, to = { 4, 5, 6 }, fillOpacity = 100 })
show(panel, panel:isClippingEnabled(), panel:getBackGroundEndColor())
-- prints: ccui.Layout true (4,5,6)
show(panel:getBackGroundColorType(), panel:getBackGroundColorOpacity()) -- prints: 2 100

local row = { "Panel", name = "row", size = { 50, 20 } }
local scroll = load({ "ScrollView", row, size = { 100, 100 }, inner = { 50, 300 }, direction = 1 })
show(scroll, scroll:getInnerContainerSize(), scroll:getDirection(), scroll:isScrollBarEnabled())
-- prints: ccui.ScrollView (100,300) 1 true
show(scroll:getChildByName("row"):getParent() == scroll:getInnerContainer()) -- prints: true

-- A list drops what is no widget, and a page view what is no panel.
local list = load({ "ListView", row, { "SingleNode" }, row, way = "Vertical", gap = 4 })
show(list, list:getItems(), list:getDirection(), list:getItemsMargin())
-- prints: ccui.ListView #2 1 4
local pages = load({ "PageView", row, { "Text", fontSize = 9 }, size = { 100, 100 } })
show(pages, pages:getItems()) -- prints: ccui.PageView #1

local tab = { text = "One", fontSize = 12, file = "tile.png", page = row }
local tabs = load({
    "TabControl",
    tabs = { tab, tab },
    selected = 1,
    tabWidth = 40,
    tabHeight = 9,
    size = { 99, 99 },
})
show(tabs, tabs:getTabCount(), tabs:getSelectedTabIndex(), tabs:getTabHeader(0):getTitleText())
-- prints: ccui.TabControl 2 1 One
