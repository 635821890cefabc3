-- Keeps what a native object has in C++ out of its peer, where a game would see it or replace it.

---@generic T
---@param create fun(): T
---@return table<userdata, T> states made when first asked for, and dropped with their objects
return function(create)
    return setmetatable({}, {
        __mode = "k",
        __index = function(states, object)
            states[object] = create()
            return states[object]
        end,
    })
end
