-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
local frames = cc.SpriteFrameCache:getInstance()
local sheet = cc.FileUtils:getInstance():getStringFromFile("polygons.plist"):gsub("0 1 2", "0 1 9")
frames:addSpriteFramesWithFileContent(sheet, cc.Sprite:create("sheet.png"):getTexture())
-- warns: the frame "wedge" has a broken polygon
print(frames:getSpriteFrame("wedge")) -- prints: nil
