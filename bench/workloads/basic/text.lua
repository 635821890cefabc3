-- Strings: builds a save file, then rewrites it with a pattern.
local total = 0
for round = 1, 120 do
    local lines = {}
    for slot = 1, 2500 do
        lines[slot] = "item" .. slot .. ":" .. (slot + round) % 89
    end
    local rewritten, count = table.concat(lines, "\n"):gsub("(%a+%d+):(%d+)", "%2 x %1")
    total = total + #rewritten + count
end

print(total)
