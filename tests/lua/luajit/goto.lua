local try = require("tests.lua.support.try")

try(
    [[local s = "" for i = 1, 3 do if i == 2 then goto continue end s = s .. i ::continue:: end return s]]
) --> 13
try("local n = 0 ::again:: n = n + 1 if n < 3 then goto again end return n") --> 3
try([[for i = 1, 3 do for j = 1, 3 do goto out end end ::out:: return "out"]]) --> out
try([[do goto last local skipped ::last:: end return "allowed at the end of a block"]])
--> allowed at the end of a block
try("local goto = 1 return goto") --> 1
try("goto nowhere") --> code:1: undefined label 'nowhere'
try("::twice:: ::twice::") --> code:1: duplicate label 'twice'
try("goto over local x ::over:: return x") --> code:1: <goto over> jumps into the scope of local 'x'
