local function keys(t)
    local list = {}
    for key in pairs(t) do
        list[#list + 1] = tostring(key)
    end
    return table.concat(list, " ")
end

local board = {}
for column = 2, 4 do
    for id = column, 16, 4 do
        board[id] = true
    end
end
print(keys(board)) --> 2 3 4 6 7 8 10 11 12 14 15 16

local shop = {}
for price, name in ipairs({ "sword", "shield", "potion", "boots", "ring", "cloak" }) do
    shop[name] = price
end
print(keys(shop)) --> potion sword shield boots ring cloak
shop.ring = nil
shop.map = 7
print(keys(shop)) --> map potion sword shield boots cloak

print(keys({ [10] = 1, [20] = 2, [30] = 3 })) --> 30 10 20
print(#{ 1, nil, 3 }, #{ 1, nil, 3, nil }, #{ [1] = 1, [2] = 2, [4] = 4 }) --> 3  1  4
