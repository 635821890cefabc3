local try = require("tests.lua.support.try")

try([["\x41\x6a"]]) --> Aj
try('return "a\\z  \n  b"') --> ab
try([==[loadstring([['\x4']]) == nil]==]) --> true
