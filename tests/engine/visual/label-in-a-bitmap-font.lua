-- with: tests/fixtures/art
local label = cc.Label:createWithBMFont("letters.fnt", "AB")
assert(label:getContentSize().width == 22 and label:getContentSize().height == 20)

-- The last letter is wider than its advance, and counts with its width.
label:setString("A月")
assert(label:getContentSize().width == 22)

local letter = label:getLetter(1)
assert(letter == label:getChildByTag(1) and letter:getTextureRect().x == 20)
assert(letter:getPositionX() == 17 and letter:getPositionY() == 8)
assert(label:getLetter(2) == nil)

label:setString("AA AA")
label:setMaxLineWidth(30)
assert(label:getContentSize().width == 24 and label:getContentSize().height == 40)
assert(letter:getTextureRect().x == 0)
