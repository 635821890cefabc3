-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
local function hasAlpha(file)
    local image = cc.Image:new()
    image:initWithImageFile(file)
    return image:hasAlpha()
end

print(hasAlpha("letters.png"), hasAlpha("flag.jpg")) -- prints: true false
