local try = require("tests.lua.support.try")

try([[("[%s][%5s][%-5s][%.2s][%05s] %%"):format("a", "b", "c", "def", 1.5)]])
--> [a][    b][c    ][de][  1.5] %
try([[("%q"):format('say "hi"\\\r\0')]]) --> "say \"hi\"\\\r\000"
try([[("%q"):format("a\nb")]])
--> "a\
--> b"
try([[#("%s"):format("a\0b"), #("%s"):format(("a\0"):rep(50)), #("%c"):format(0)]]) --> 1  100  0
