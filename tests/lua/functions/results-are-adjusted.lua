local try = require("tests.lua.support.try")

function none() end
function two()
    return 1, 2
end

try("two(), two()") --> 1  1  2
try("(two())") --> 1
try([[select("#", none()), select("#", (none())), select("#", none(), none())]]) --> 0  1  1
try("local a, b, c = two() return a, b, c") --> 1  2  nil
try("(function(a, b, c) return a, b, c end)(two())") --> 1  2  nil
