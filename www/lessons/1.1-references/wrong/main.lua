local template = { name = "Slime", hp = 10 }

local function spawn()
    local monster = template
    return monster
end

local first, second = spawn(), spawn()
first.hp = 3
print(second.hp)
