local function list(values)
    return table.concat(values, ",")
end

assert(table.nums({ [1] = 1, [5] = 2, a = 3 }) == 3)
assert(list(table.keys({ "a", "b" })) == "1,2" and list(table.values({ "a", "b" })) == "a,b")
assert(table.indexof({ 5, 6, 5 }, 5, 2) == 3 and table.indexof({}, 1) == false)
assert(table.keyof({ a = 1 }, 1) == "a" and table.keyof({}, 1) == nil)

local numbers = { 1, 2, 3 }
table.insertto(numbers, { 4 })
table.insertto(numbers, { 1, 1 }, 2)
assert(list(numbers) == "1,1,1,4")
assert(list(table.unique(numbers, true)) == "1,4" and table.unique(numbers)[4] == 4)
assert(table.removebyvalue(numbers, 1) == 1 and list(numbers) == "1,1,4")
assert(table.removebyvalue(numbers, 1, true) == 2 and list(numbers) == "4")

local scores = { 1, 2 }
assert(select("#", table.merge(scores, { [3] = 3 })) == 0)
table.map(scores, function(value, key)
    return value * 10 + key
end)
table.filter(scores, function(value)
    return value ~= 22
end)
assert(scores[1] == 11 and scores[2] == nil and scores[3] == 33)
