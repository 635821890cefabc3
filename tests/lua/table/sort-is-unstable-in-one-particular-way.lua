local words = { "b1", "a1", "b2", "a2", "c1", "b3", "a3", "c2", "a4", "b4", "c3" }
local comparisons = 0
table.sort(words, function(a, b)
    comparisons = comparisons + 1
    return a:byte() < b:byte()
end)
print(table.concat(words, " "), comparisons) --> a4 a3 a1 a2 b1 b4 b3 b2 c1 c2 c3  36
