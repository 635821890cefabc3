local try = require("tests.lua.support.try")

try("local t = {1, 2, 3} return table.remove(t), table.remove(t, 1), #t, t[1]") --> 3  1  1  2
try(
    [[select("#", table.remove({})), select("#", table.remove({1}, 2)), select("#", table.remove({1}, 0))]]
) --> 0  0  0
