-- A library function that calls back: sorts scores with a comparator.
local scores, state = {}, 7
for index = 1, 300000 do
    state = state * 48271 % 2147483647
    scores[index] = state % 999983
end

table.sort(scores, function(left, right)
    return left > right
end)

print(scores[1] - scores[150000] + scores[#scores])
