-- with: tests/fixtures/art
local label = cc.Label:createWithCharMap("letters.png", 10, 16, string.byte("0"))
label:setString("210")
assert(label:getContentSize().width == 30 and label:getLetter(0):getTextureRect().x == 20)

local atlas = cc.LabelAtlas:_create("01", "letters.plist")
assert(atlas:getContentSize().width == 20 and atlas:getAnchorPoint().x == 0)
