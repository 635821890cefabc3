-- The desktop players' writable path is the project's folder (ProjectConfig.cpp).
local path, files = device.writablePath .. "levels.txt", cc.FileUtils:getInstance()
print(io.readfile(path), files:isFileExist(path)) -- prints: shipped true

io.writefile(path, " and saved", "a")
print(files:getStringFromFile(files:fullPathForFilename(path))) -- prints: shipped and saved

os.remove(path)
print(io.exists(path), io.exists(device.writablePath .. "other.txt")) -- prints: false false

-- A picture that is saved there hides the project's file too.
-- warns: no file is written
cc.utils:captureScreen(function(_, picture)
    print(cc.Sprite:create(picture):getContentSize().width) -- prints: 960
end, "picture.png")
