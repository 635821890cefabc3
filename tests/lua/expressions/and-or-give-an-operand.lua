local try = require("tests.lua.support.try")

try([[nil and 1, false and 1, 0 and 1, nil or false, false or nil, "" or 1]])
--> nil  false  1  false  nil
try("local a, b = nil, 2 return a and b or 3, not a and b, (a or b) + 1, not (a or b)")
--> 3  2  3  false
try("local a = 1 a = a == 2 or a return a") --> 1
try("local a, b = 1, 2 return (a < b) == true, a > b and 1, (a and nil) == nil")
--> true  false  true
try([[true or error("not reached"), false and error("not reached")]]) --> true  false
