local Monster = { hp = 10 }

function Monster:describe()
    return self.name .. " has " .. self.hp
end

local slime = setmetatable({ name = "Slime" }, { __index = Monster })
print(slime.hp)

local bat = setmetatable({ name = "Bat" }, Monster)
print(bat.hp)
