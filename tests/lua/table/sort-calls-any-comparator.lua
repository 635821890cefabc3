-- The calls of a comparator follow one another by a shortcut, whatever its shape.
local function sorted(comparator)
    local list = {}
    for index = 1, 20 do
        list[index] = index * 7 % 10
    end
    table.sort(list, comparator)
    return table.concat(list)
end

local function is_less(a, b)
    return a < b
end

print(sorted(function(a, b)
    return is_less(b, a)
end)) --> 99887766554433221100
print(sorted(function(...)
    return is_less(...) and "yes"
end)) --> 00112233445566778899
print(sorted(function(a, b, absent)
    if a < b then
        return absent == nil, "and more"
    end
end)) --> 00112233445566778899
