print(#{ 1, nil, 3 }, #{ nil, 2 }, #{ 1, 2, nil, 4 }, #{ [1] = 1, [2] = 2, [4] = 4 }) --> 1  2  4  4
local slots = {}
slots[1], slots[2] = "a", "b"
slots[4] = "d"
print(#slots) --> 4

local keys = {}
for key in pairs({ [0] = "zero", "one", "two" }) do
    keys[#keys + 1] = key
end
print(table.concat(keys, " ")) --> 0 1 2
