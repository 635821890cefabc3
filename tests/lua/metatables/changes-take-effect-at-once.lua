local meta = {}
local object = setmetatable({}, meta)
local function read()
    return object.x
end

print(read()) --> nil
meta.__index = { x = 1 }
print(read()) --> 1
meta.__index.x = 2
print(read()) --> 2
rawset(meta, "__index", { x = 3 })
print(read()) --> 3
meta.__index = nil
print(read()) --> nil
