-- Loops over a small record, a dictionary and a list.
local stats = { strength = 7, agility = 4, luck = 1, armour = 9 }
local prices, scores = {}, {}
for index = 1, 30 do
    prices["item" .. index] = index
    scores[index] = index % 7
end
local total = 0
for _ = 1, 60000 do
    for _, stat in pairs(stats) do
        total = total + stat
    end
    for _, price in pairs(prices) do
        total = total + price
    end
    for rank, score in pairs(scores) do
        total = total + rank * score
    end
end
print(total)
