local try = require("tests.lua.support.try")

try("local t = {}\nlocal x = 1 +\nt.a +\n2")
--> code:3: attempt to perform arithmetic on field 'a' (a nil value)
try("local t = {}\nt\n.a\n.b\n.c = 1") --> code:4: attempt to index field 'a' (a nil value)
try("missing(\n1,\n2\n)") --> code:1: attempt to call global 'missing' (a nil value)
try("local t = {\na = 1,\nb = missing.x,\nc = 3\n}")
--> code:3: attempt to index global 'missing' (a nil value)
try("local t = {}\nt:first(\nfunction()\nend)")
--> code:2: attempt to call method 'first' (a nil value)
try("local s = 'a' ..\nnil ..\n'c'\n") --> code:3: attempt to concatenate a nil value
try("for k in\n3\ndo\nend") --> code:2: attempt to call a number value
try("function missing.f()\nend") --> code:1: attempt to index global 'missing' (a nil value)
try("if 1 <\n{}\nthen\nend") --> code:2: attempt to compare number with table
