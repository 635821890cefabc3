-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local files = cc.FileUtils:getInstance()
local function which(name)
    return files:getStringFromFile(name or "which.txt"):match("%a+")
end

-- The root is listed first, so a path that is added comes after it.
files:addSearchPath("extra")
print(which()) -- prints: root
files:addSearchPath("extra", true)
files:purgeCachedEntries()
print(which(), files:getOriginalSearchPaths()[1]:match("%a+")) -- prints: extra extra
files:setSearchPaths({})
files:addSearchResolutionsOrder("extra")
print(which(), #files:getSearchResolutionsOrder()) -- prints: root 2
files:setSearchResolutionsOrder({ "extra" })
print(which(), files:getSearchResolutionsOrder()[1]) -- prints: extra extra/
files:setSearchResolutionsOrder({})

files:setFilenameLookupDictionary({ ["alias.txt"] = "extra/which.txt" })
print(which("alias.txt"), files:getNewFilename("alias.txt"), files:getNewFilename("a.txt")) -- prints: extra extra/which.txt a.txt
files:loadFilenameLookup("lookup.plist")
print(which("listed.txt"), files:isFileExist("alias.txt")) -- prints: root false

print(files:isAbsolutePath(files:getDefaultResourceRootPath()), files:isAbsolutePath("a")) -- prints: true false
print(files:getFileExtension("a/B.PNG"), files:getSuitableFOpen("a.png")) -- prints: .png a.png
print(files:fullPathFromRelativeFile("a.png", "ui/b.plist")) -- prints: ui/a.png
