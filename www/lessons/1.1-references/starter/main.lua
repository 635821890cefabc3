local template = { name = "Slime", hp = 10 }

local function spawn()
    return template
end

local first, second = spawn(), spawn()
first.hp = 3
print(second.hp)
