local try = require("tests.lua.support.try")

try([[("hello"):find("l+")]]) --> 3  4
try([[("hello"):find("(h)(x?)e()")]]) --> 1  2  h    3
try([[("a.b"):find(".", 1, true)]]) --> 2  2
try([[("hello"):find("l", -2)]]) --> 4  4
try([[("hello"):find("", 99)]]) --> 6  5
try([[("hello"):find("^l"), ("hello"):find("^l", 3)]]) --> nil  3  3
try([[("a\0b"):find("\0b")]]) --> 2  3
try([[("a)b"):find(")")]]) --> 2  2
