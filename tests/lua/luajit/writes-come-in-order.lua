print(({ "item", [1] = "key" })[1], ({ [1] = "key", "item" })[1]) --> key  item

local heard = {}
local proxy = setmetatable({}, {
    __newindex = function(_, key)
        heard[#heard + 1] = tostring(key)
    end,
})
proxy[nil] = 1
print(heard[1], (pcall(rawset, proxy, nil, 1))) --> nil  false
