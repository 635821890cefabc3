-- As on a Mac. The original's Linux build takes no notice of setWritablePath.
-- run: --dialect cocos3 --frames 1
local files = cc.FileUtils:getInstance()
local saves = files:getWritablePath() .. "saves/"
files:createDirectory(saves)
files:setWritablePath(saves)
files:writeStringToFile("3", files:getWritablePath() .. "level")
print(files:getWritablePath() == saves, files:getStringFromFile(saves .. "level")) -- prints: true 3
files:setWritablePath("./") -- warns: only the files under /writable/ are kept
