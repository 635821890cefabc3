local kept = {}
local cache = setmetatable({ {}, kept, "text", 1, name = {} }, { __mode = "v" })
collectgarbage()
print(cache[1], cache[2] == kept, cache[3], cache[4], cache.name) --> nil  true  text  1  nil
