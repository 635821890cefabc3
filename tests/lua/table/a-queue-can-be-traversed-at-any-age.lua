-- Keys come and go for long enough that their order is no longer followed.
local queue, first, last = { name = "jobs" }, 1, 0

local function census()
    local count, sum = 0, 0
    for key, value in pairs(queue) do
        count, sum = count + 1, sum + (tonumber(key) or #value)
    end
    return count, sum
end

local function turn(times)
    for _ = 1, times do
        last = last + 1
        queue[last] = last
        if last > 5 then
            queue[first], first = nil, first + 1
        end
    end
end

turn(12000)
print(census()) --> 6  59994
turn(3)
print(census()) --> 6  60009
turn(100)
print(census()) --> 6  60509

for key in pairs(queue) do
    queue[key] = nil
end
print(next(queue), #queue) --> nil  0

for index = 1, 100 do
    queue[#queue + 1] = index
end
local order = {}
for key in pairs(queue) do
    order[#order + 1] = key
end
print(#queue, #order, order[1], order[50], order[100]) --> 100  100  1  50  100
