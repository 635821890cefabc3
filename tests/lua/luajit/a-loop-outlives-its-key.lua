local enemies, turns = { boss = true }, 0
for name in pairs(enemies) do
    turns = turns + 1
    if name == "boss" then
        enemies.boss = nil
        for number = 1, 20 do
            enemies["minion" .. number] = true
        end
    end
end
print(turns > 1, pcall(next, enemies, "boss")) --> true  false  invalid key to 'next'
