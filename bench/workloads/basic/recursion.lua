-- Calls and arithmetic: counts the ways to climb a staircase by one, two or three steps.
local function ways(steps)
    if steps < 3 then
        return steps < 2 and 1 or 2
    end
    return ways(steps - 1) + ways(steps - 2) + ways(steps - 3)
end

print(ways(28))
