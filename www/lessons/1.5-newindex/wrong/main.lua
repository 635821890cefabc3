local function watched(fields)
    return setmetatable({}, {
        __index = fields,
        __newindex = function(object, key, value)
            print("set", key, value)
            rawset(object, key, value)
        end,
    })
end

local hero = watched({ name = "Luna" })
hero.hp = 10
hero.hp = 7
print(hero.hp)
