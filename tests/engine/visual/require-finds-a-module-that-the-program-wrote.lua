-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local files = cc.FileUtils:getInstance()
local folder = files:getWritablePath() .. "patch/"
files:createDirectory(folder)
files:addSearchPath(folder, true)

files:writeStringToFile("return { level = 3 }", folder .. "progress.lua")
print(require("progress").level)

files:removeFile(folder .. "progress.lua")
files:purgeCachedEntries()
package.loaded.progress = nil
print((pcall(require, "progress")))

-- prints: 3
-- prints: false
