-- with: tests/fixtures/art
local files = cc.FileUtils:getInstance()
assert(files:fullPathForFilename("flag.png") == "/flag.png")
assert(
    files:fullPathForFilename("absent.png") == "absent.png" and not files:isFileExist("absent.png")
)
assert(
    files:getStringFromFile("letters.fnt"):find("^info") and files:getStringFromFile("absent") == ""
)
assert(files:getValueMapFromFile("sheet-3.plist").frames.three.aliases[1] == "alias")
assert(files:getValueMapFromFile("letters.plist").itemWidth == 10)

local folder = files:getWritablePath() .. "saves/"
assert(
    not files:isDirectoryExist(folder)
        and files:createDirectory(folder)
        and files:isDirectoryExist(folder)
)
assert(io.writefile(folder .. "one.txt", "12"))
files:addSearchPath(folder)
assert(files:getStringFromFile("one.txt") == "12" and files:getFileSize(folder .. "one.txt") == 2)
assert(files:renameFile(folder, "one.txt", "two.txt") and io.readfile(folder .. "two.txt") == "12")
assert(files:removeFile(folder .. "two.txt") and not files:isFileExist("two.txt"))
