-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local function picture(file)
    return cc.Sprite:create(file)
end
local item = cc.MenuItemSprite:create(picture("coin.png"), picture("star.png"))
local normal, selected, disabled = picture("hero.png"), picture("heart.png"), picture("ball.png")
item:setNormalImage(normal):setSelectedImage(selected):setDisabledImage(disabled)
assert(item:getNormalImage() == normal and item:getSelectedImage() == selected)
print(item:getDisabledImage() == disabled, normal:getTag(), item:rect().x) -- prints: true -1 -48
print(
    item:selected() == item,
    selected:isVisible(),
    item:unselected() == item,
    selected:isVisible()
) -- prints: true true true false

item:registerScriptTapHandler(error)
item:unregisterScriptTapHandler()
item:activate()

local caption = cc.MenuItemLabel:create(cc.Label:createWithBMFont("letters.fnt", "A"))
caption:setLabel(cc.Label:createWithBMFont("letters.fnt", "AA"))
print(caption:getString(), caption:getContentSize().width, caption:getDisabledColor().r) -- prints: AA 24 126
caption:setDisabledColor(cc.c3b(9, 9, 9)):setEnabled(false)
print(caption:getLabel():getDisplayedColor().r) -- prints: 9

print(cc.MenuItemFont:getFontName(), cc.MenuItemFont:getFontSize()) -- prints: Marker Felt 32
cc.MenuItemFont:setFontName("Arial")
cc.MenuItemFont:setFontSize(20)
local word = cc.MenuItemFont:create("word")
print(word:getFontNameObj(), word:getFontSizeObj()) -- prints: Arial 20
print(word:setFontNameObj("Courier"):getFontNameObj(), word:setFontSizeObj(9):getFontSizeObj()) -- prints: Courier 9

local toggle = cc.MenuItemToggle:create(item)
toggle:addSubItem(caption):setSelectedIndex(1)
print(toggle:getSelectedItem() == caption) -- prints: true
toggle:setSubItems({ word }):setSelectedIndex(0)
print(toggle:getChildren()[1] == word, toggle:getChildrenCount()) -- prints: true 1
