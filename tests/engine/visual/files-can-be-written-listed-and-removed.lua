-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local files = cc.FileUtils:getInstance()
local folder = files:getWritablePath() .. "saves/"
print(files:createDirectory(folder .. "old"), files:writeStringToFile("a\0b", folder .. "a.bin")) -- prints: true true
print(#files:getDataFromFile(folder .. "a.bin"), files:getFileSize("absent.txt")) -- prints: 3 0

local hero = { name = "<龙> & co", level = 3, alive = true, bag = { "key", "map" } }
print(files:writeToFile(hero, folder .. "hero.plist")) -- prints: true
local saved = files:getValueMapFromFile(folder .. "hero.plist")
print(saved.name, saved.level, saved.alive, saved.bag[2]) -- prints: <龙> & co 3 true map
local text = files:getStringFromFile(folder .. "hero.plist")
print(files:getValueMapFromData(text, #text).level) -- prints: 3

local names = {}
for index, path in ipairs(files:listFiles(folder)) do
    names[index] = path:match("[^/]+/?$")
end
table.sort(names)
print(table.concat(names, " ")) -- prints: ../ ./ a.bin hero.plist old/
print(files:removeDirectory(folder), files:isFileExist(folder .. "a.bin")) -- prints: true false
print(files:isDirectoryExist(folder)) -- prints: false
