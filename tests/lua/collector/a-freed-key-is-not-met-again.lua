local set, counts = { kept = true }, {}
for round = 1, 6 do
    set["key" .. round], set[{}] = true, true
    local count = 0
    for key in pairs(set) do
        count = count + 1
        set[key] = key == "kept" or nil
    end
    counts[round] = count
    collectgarbage()
end
print(table.concat(counts, " ")) --> 3 3 3 3 3 3
