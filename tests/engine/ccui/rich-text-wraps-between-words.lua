-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/art
local function lines(words, width, mode)
    local text = ccui.RichText:create():ignoreContentAdaptWithSize(false):setContentSize(width, 0)
    text:pushBackElement(
        ccui.RichElementText:create(0, cc.c3b(0, 0, 0), 255, words, "block.ttf", 20)
    )
    local height = cc.Label:createWithTTF("A", "block.ttf", 20):getContentSize().height
    return text:setWrapMode(mode):formatText():getContentSize().height / height
end

local letter = cc.Label:createWithTTF("AAAAAAAAAA", "block.ttf", 20):getContentSize().width / 10
-- prints: 0 1 3
print(
    ccui.RichText:create():getWrapMode(),
    lines("AAAAAAAAAAAA", 5.5 * letter, 0),
    lines("AAAAAAAAAAAA", 5.5 * letter, 1)
)
-- prints: 4 3
print(lines("AAAA AAAA AAAA AAAA", 7.5 * letter, 0), lines("AAAA AAAA AAAA AAAA", 7.5 * letter, 1))
print(lines("A\nA\n", 100 * letter, 0)) -- prints: 2
