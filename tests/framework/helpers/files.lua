local path = device.writablePath .. "note.txt"
assert(io.exists(path) == false and io.readfile(path) == nil and io.filesize(path) == false)
assert(io.writefile(path, "one") == true and io.writefile(path, "two", "a") == true)
assert(io.exists(path) == true and io.readfile(path) == "onetwo" and io.filesize(path) == 6)

local parts = io.pathinfo("res.hd/atlas.pvr.ccz")
print(parts.dirname, parts.filename) -- prints: res.hd/ atlas.pvr.ccz
print(parts.basename, parts.extname) -- prints: atlas .pvr.ccz
assert(io.pathinfo("README").dirname == "" and io.pathinfo("README").extname == "")
