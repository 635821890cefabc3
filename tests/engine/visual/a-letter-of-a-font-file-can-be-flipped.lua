-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local letter = cc.Label:createWithTTF("AB", "block.ttf", 20):getLetter(0)
letter:setFlippedY(true)
print(letter:isFlippedX(), letter:isFlippedY()) -- prints: false true
