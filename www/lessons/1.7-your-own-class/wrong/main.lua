local function class(name, parent)
    local Class = { __cname = name, super = parent }
    Class.__index = parent or Class

    function Class.new(...)
        local instance = setmetatable({}, Class)
        if instance.ctor then
            instance:ctor(...)
        end
        return instance
    end

    return Class
end

local Animal = class("Animal")
Animal.legs = 4

local Cat = class("Cat", Animal)
local cat = Cat.new()
print(cat.legs)
