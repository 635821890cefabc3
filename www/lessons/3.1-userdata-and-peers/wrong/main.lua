local scene = display.newScene()
local hero = display.newSprite("hero.png")
hero:center():addTo(scene)

hero.hp = 10
hero.mana = 3
print(type(hero), hero.hp)

local function countFields(node)
    return table.nums(tolua.getpeer(node))
end

print(pcall(countFields, hero))

return scene
