local try = require("tests.lua.support.try")

function sorted(list, before)
    table.sort(list, before)
    return table.concat(list, " ")
end

try([[sorted({5, 2, 8, 1, 9, 3}), sorted({"b", "C", "a"}), sorted({1})]]) --> 1 2 3 5 8 9  C a b  1
try("sorted({5, 2, 8, 1}, function(a, b) return a > b end)") --> 8 5 2 1
try([[sorted({1, "x"})]]) --> attempt to compare string with number
try("sorted({{}, {}})") --> attempt to compare two table values
try("sorted({}, 1)") --> sort.lua:4: bad argument #2 to 'sort' (function expected, got number)
