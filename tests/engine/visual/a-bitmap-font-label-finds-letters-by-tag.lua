-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
local label = cc.LabelBMFont:create("AB", "letters.fnt")
print(
    label:getChildByTag(1):getContentSize().height,
    label:getChildByTag(1) == label:getChildByTag(1)
)
print(label:getChildByTag(2))
-- prints: 16 true
-- prints: nil
