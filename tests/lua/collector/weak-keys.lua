local function count(t)
    local total = 0
    for _ in pairs(t) do
        total = total + 1
    end
    return total
end
local notes = setmetatable({}, { __mode = "k" })
local function note(selfish)
    local key = {}
    notes[key] = selfish and { key } or true
end

note(false)
collectgarbage()
print(count(notes)) --> 0
-- Lua 5.1 has no ephemerons: a value that refers to its key keeps the entry.
note(true)
collectgarbage()
print(count(notes)) --> 1
