local try = require("tests.lua.support.try")

function three()
    return 1, 2, 3
end

try("#{three()}, #{three(), 10}, #{(three())}, #{0, three()}, #{three(), x = 1}") --> 3  2  1  4  1
try([==[({[1] = "key", "item"})[1], ({"item", [1] = "key"})[1]]==]) --> item  item
try("#{1, 2; 3,}, ({x = 1, x = 2}).x") --> 3  2
try("#{" .. ("1,"):rep(300) .. "three()}") --> 303
try("{[nil] = 1}") --> code:1: table index is nil
try("{[0 / 0] = 1}") --> code:1: table index is NaN
