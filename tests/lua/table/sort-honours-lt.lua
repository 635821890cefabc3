local meta = {}
function meta.__lt(a, b)
    return a.n < b.n
end
local list = {}
for i, n in ipairs({ 3, 1, 4, 2 }) do
    list[i] = setmetatable({ n = n }, meta)
end
table.sort(list)
print(list[1].n, list[2].n, list[3].n, list[4].n) --> 1  2  3  4
