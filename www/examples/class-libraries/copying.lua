-- A child starts as a copy of its parent, and never looks at it again.
-- hump.class works in this way, and so does quick's class() for a native class.
return function(parent)
    local Class = {}
    for key, value in pairs(parent or {}) do
        Class[key] = value
    end
    Class.__index = Class
    return Class
end
