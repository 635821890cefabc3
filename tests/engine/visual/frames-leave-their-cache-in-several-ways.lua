-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
-- with: tests/fixtures/art
local frames = cc.SpriteFrameCache:getInstance()
local texture = cc.Director:getInstance():getTextureCache():addImage("sheet.png")
local text = cc.FileUtils:getInstance():getStringFromFile("sheet-2.plist")
local function has(name)
    return cc.SpriteFrameCache:getInstance():getSpriteFrame(name) ~= nil
end

frames:addSpriteFramesWithFileContent(text, texture)
print(has("plain"), frames:isSpriteFramesWithFileLoaded("sheet-2.plist")) -- prints: true false
frames:removeSpriteFramesFromFileContent(text)
print(has("plain")) -- prints: false

frames:addSpriteFrames("sheet-2.plist")
print(frames:isSpriteFramesWithFileLoaded("sheet-2.plist")) -- prints: true
frames:removeSpriteFrameByName("plain")
print(has("plain"), has("旗 & turned")) -- prints: false true
frames:removeSpriteFrames()
print(has("旗 & turned"), frames:isSpriteFramesWithFileLoaded("sheet-2.plist"))
-- prints: false false

frames:addSpriteFrames("sheet-2.plist")
cc.SpriteFrameCache:destroyInstance()
print(has("plain")) -- prints: false
