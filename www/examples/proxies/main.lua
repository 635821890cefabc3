-- Lua calls __index and __newindex only for a key that is absent.
-- So a proxy stays empty for ever, and the real fields live in another table.

local function watched(fields, onChange)
    return setmetatable({}, {
        __index = fields,
        __newindex = function(_, key, value)
            local old = fields[key]
            fields[key] = value
            onChange(key, old, value)
        end,
    })
end

local function readOnly(fields)
    return setmetatable({}, {
        __index = function(_, key)
            local value = fields[key]
            -- A table inside needs a guard of its own.
            return type(value) == "table" and readOnly(value) or value
        end,
        __newindex = function(_, key)
            error(key .. " is read-only", 2)
        end,
    })
end

local hero = watched({ hp = 10, coins = 0 }, function(key, old, new)
    print(string.format("%s went from %d to %d", key, old, new))
end)
hero.hp = hero.hp - 3
hero.coins = hero.coins + 25

local rules = readOnly({ lives = 3, prices = { sword = 30 } })
print("A sword costs " .. rules.prices.sword)

local _, refusal = pcall(function()
    rules.prices.sword = 1
end)
print(refusal)

-- The disguise has limits: pairs, next and # see only the empty proxy.
print("The first key of hero is " .. tostring(next(hero)))
