-- run: --dialect plain
local function newTally()
    marks = 0 -- hint: shared-global
    return function()
        marks = marks + 1
        return marks
    end
end
local sheep, goats = newTally(), newTally()
print(sheep(), goats()) -- prints: 1 2

-- Each closure has done its work before the next write.
for _, field in ipairs({ "x", "y" }) do
    sortKey = field
    table.sort({ { x = 1, y = 2 }, { x = 2, y = 1 } }, function(one, other)
        return one[sortKey] < other[sortKey]
    end)
end

-- A global that other code reads is meant to be one.
local function startLevel(number)
    level = number
    return function()
        return level
    end
end
local first = startLevel(1)
startLevel(2)
print(first(), level) -- prints: 2 2
