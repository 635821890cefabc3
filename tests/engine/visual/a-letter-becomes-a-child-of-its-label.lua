-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
for _, label in ipairs({
    cc.Label:createWithBMFont("letters.fnt", "A BA"),
    cc.Label:createWithTTF("A AA", "block.ttf", 20),
}) do
    local first, last = label:getLetter(0), label:getLetter(3)
    assert(tolua.type(last) == "cc.Sprite" and last:getParent() == label and last:getTag() == -1)
    assert(first == label:getLetter(0) and first:getPositionX() < last:getPositionX())
    assert(label:getLetter(4) == nil)

    -- The letters take their label's opacity, although it does not cascade.
    label:setOpacity(100)
    assert(last:getDisplayedOpacity() == 100 and not label:isCascadeOpacityEnabled())
end
assert(cc.Label:createWithBMFont("letters.fnt", "A B"):getLetter(1) == nil)
assert(cc.Label:createWithSystemFont("A", "Arial", 20):getLetter(0) == nil)
