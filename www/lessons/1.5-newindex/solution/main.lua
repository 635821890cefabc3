local function watched(fields)
    return setmetatable({}, {
        __index = fields,
        __newindex = function(_, key, value)
            print("set", key, value)
            fields[key] = value
        end,
    })
end

local hero = watched({ name = "Luna" })
hero.hp = 10
hero.hp = 7
print(hero.hp)
