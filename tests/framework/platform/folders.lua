require("lfs")
local saves = device.writablePath .. "saves/"

print(lfs.chdir(saves) == nil, lfs.mkdir(saves), lfs.mkdir(saves)) -- prints: true true nil File exists
-- warns: lfs.chdir is partly ignored
print(lfs.chdir(saves), lfs.currentdir() == saves) -- prints: true true

io.writefile(saves .. "one", "1")
print(lfs.attributes(saves, "mode"), lfs.attributes(saves .. "one").size) -- prints: directory 1

local names = {}
for name in lfs.dir(saves) do
    names[#names + 1] = name
end
table.sort(names)
print(table.concat(names, " "), lfs.rmdir(saves)) -- prints: . .. one nil Directory not empty
os.remove(saves .. "one")
print(lfs.rmdir(saves), (pcall(lfs.dir, saves))) -- prints: true false
