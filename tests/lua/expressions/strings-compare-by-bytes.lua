local try = require("tests.lua.support.try")

try([["a" < "b", "Z" < "a", "a" < "ab", "" < "a", "10" < "9", "a" <= "a"]])
--> true  true  true  true  true  true
try([["a\0a" < "a\0b", "a" < "a\0", "\200" > "z"]]) --> true  true  true
