-- A child holds nothing of its parent's, and asks it at each lookup.
-- quick's class() treats a class that is not native in this way.
return function(parent)
    local Class = setmetatable({}, { __index = parent })
    Class.__index = Class
    return Class
end
