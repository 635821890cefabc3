-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local frames = cc.SpriteFrameCache:getInstance()
local function loaded()
    print(
        frames:isSpriteFramesWithFileLoaded("sheet-1.plist"),
        frames:isSpriteFramesWithFileLoaded("sheet-2.plist")
    )
end
print(frames:reloadTexture("sheet-2.plist")) -- prints: false

frames:addSpriteFrames("sheet-1.plist")
frames:addSpriteFrames("sheet-2.plist")
frames:removeSpriteFramesFromFile("sheet-1.plist")
loaded() -- prints: false true
frames:addSpriteFrames("sheet-1.plist")
frames:removeSpriteFrameByName("plain")
loaded() -- prints: true false

print(frames:reloadTexture("sheet-2.plist"), frames:getSpriteFrame("plain") ~= nil) -- prints: true true
