local try = require("tests.lua.support.try")

try([[("hello world"):gsub("(%w+) (%w+)", "%2 %1 %0 %% %x")]]) --> world hello hello world % x  1
try([[("abc"):gsub("", "-")]]) --> -a-b-c-  4
try([[("abc"):gsub("%w*", "<%1>")]]) --> <abc><>  2
try([[("aaa"):gsub("a", 1, 2)]]) --> 11a  2
try([[("aaa"):gsub("^a", "b")]]) --> baa  1
try([[("aaa"):gsub("a", "b", 0)]]) --> aaa  0
try([[("abc"):gsub("()b", "%1")]]) --> a2c  1
try([[("a"):gsub("a", "%"):byte()]]) --> 0
try([[("a"):gsub("a", "%2")]]) --> code:1: invalid capture index
try([[("a"):gsub("a")]]) --> code:1: bad argument #2 to 'gsub' (string/function/table expected)
