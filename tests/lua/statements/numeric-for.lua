local try = require("tests.lua.support.try")

function visit(first, last, step)
    local seen = {}
    for i = first, last, step do
        seen[#seen + 1] = i
        i = "changed"
    end
    return table.concat(seen, " ")
end

try([[visit(1, 3, 1), visit(3, 1, -1), visit(0, 1, 0.25), visit("1", "2", "1")]])
--> 1 2 3  3 2 1  0 0.25 0.5 0.75 1  1 2
try([[visit(2, 1, 1) == "", visit(1, 2, 0) == "", visit(1, 0 / 0, 1) == ""]]) --> true  true  true
try("for i = {}, 1 do end") --> code:1: 'for' initial value must be a number
try([[for i = 1, "x" do end]]) --> code:1: 'for' limit must be a number
try("for i = 1, 2, nil do end") --> code:1: 'for' step must be a number
