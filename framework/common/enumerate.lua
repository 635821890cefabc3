---Gives names consecutive numbers, as a C++ enum does.
---@param owner table where the constants go
---@param prefix string stands before each name
---@param names string separated by white space
---@param first integer? the first name's number; 0 by default
---@return table owner
return function(owner, prefix, names, first)
    local number = first or 0
    for name in names:gmatch("%S+") do
        owner[prefix .. name] = number
        number = number + 1
    end
    return owner
end
