local try = require("tests.lua.support.try")

function always()
    return 1
end
function with(handler)
    return setmetatable({}, { __eq = handler })
end

try("with(always) == with(always), with(always) ~= with(always)") --> true  false
try("with(always) == with(function() return true end), with(always) == {}, with(always) == 1")
--> false  false  false
try("local t = with(error) return t == t, rawequal(with(always), with(always))") --> true  false
