require("lfs")
local saves = device.writablePath .. "saves/"

print(lfs.chdir(saves) == nil, lfs.mkdir(saves), lfs.mkdir(saves)) -- prints: true true nil File exists
-- warns: lfs.chdir is partly ignored
print(lfs.chdir(saves), lfs.currentdir() == saves) -- prints: true true

io.writefile(saves .. "one", "1")
print(lfs.attributes(saves, "mode"), lfs.attributes(saves .. "one").size) -- prints: directory 1
