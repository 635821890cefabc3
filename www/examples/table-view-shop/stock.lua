-- Every kind of thing comes in every material, and in five grades.
local KINDS = {
    { name = "orb", image = "ball.png" },
    { name = "star", image = "star.png" },
    { name = "heart", image = "heart.png" },
    { name = "moon", image = "moon.png" },
}

local MATERIALS = {
    { name = "Silver", color = cc.c3b(255, 255, 255) },
    { name = "Amber", color = cc.c3b(255, 190, 90) },
    { name = "Jade", color = cc.c3b(130, 255, 170) },
    { name = "Rose", color = cc.c3b(255, 150, 190) },
    { name = "Frost", color = cc.c3b(150, 210, 255) },
}

local stock = {}
for grade = 1, 5 do
    for _, material in ipairs(MATERIALS) do
        for _, kind in ipairs(KINDS) do
            table.insert(stock, {
                name = string.format("%s %s +%d", material.name, kind.name, grade),
                image = kind.image,
                color = material.color,
                price = 10 + 5 * #stock,
            })
        end
    end
end
return stock
