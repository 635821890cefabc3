-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
-- The original asks the disk under each search path in turn.
local files = cc.FileUtils:getInstance()
local folder = files:getWritablePath() .. "patch/"
files:createDirectory(folder)
files:addSearchPath("res")
files:addSearchPath(folder, true)

files:writeStringToFile("newer", folder .. "patched.txt")
print(files:getStringFromFile("patched.txt")) -- prints: newer
print(files:fullPathForFilename("patched.txt") == folder .. "patched.txt") -- prints: true
files:removeFile(folder .. "patched.txt")
files:purgeCachedEntries()
print(files:getStringFromFile("patched.txt")) -- prints: shipped

files:writeStringToFile("mine", files:fullPathForFilename("rewritten.txt"))
print(files:getStringFromFile("rewritten.txt"), files:getFileSize("rewritten.txt")) -- prints: mine 4

os.remove("res/removed.txt")
print(files:isFileExist("removed.txt"), #files:fullPathForFilename("removed.txt")) -- prints: false 0

-- A full path comes back as it is, whether or not a file is there.
print(files:fullPathForFilename("/no/../such.txt")) -- prints: /no/../such.txt

-- Games often put a slash after the writable path, which ends in one already.
files:writeStringToFile("12", files:getWritablePath() .. "/score.txt")
print(files:getStringFromFile(files:getWritablePath() .. "score.txt")) -- prints: 12

-- warns: cannot load the property list "save.plist": it is cut off
files:writeStringToFile("<plist><dict><key>score</key>", folder .. "save.plist")
print(next(files:getValueMapFromFile("save.plist"))) -- prints: nil
