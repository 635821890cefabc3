local enumerate = require("moonlens.enumerate")

---Gives names the numbers 1, 2, 4 and so on, which can be added up into one mask.
---@param owner table where the constants go
---@param prefix string stands before each name
---@param names string separated by white space
return function(owner, prefix, names)
    for name, position in pairs(enumerate({}, prefix, names)) do
        owner[name] = 2 ^ position
    end
end
