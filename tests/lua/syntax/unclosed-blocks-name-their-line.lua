local try = require("tests.lua.support.try")

try("if x then\n\nx = 1") --> code:3: 'end' expected (to close 'if' at line 1) near '<eof>'
try("function f()\nreturn 1\n")
--> code:3: 'end' expected (to close 'function' at line 1) near '<eof>'
try("x = {\n1,\n2") --> code:3: '}' expected (to close '{' at line 1) near '<eof>'
try("repeat\nx = 1\nend") --> code:3: 'until' expected (to close 'repeat' at line 1) near 'end'
try("f(1,\n2") --> code:2: ')' expected (to close '(' at line 1) near '<eof>'
try("while true do") --> code:1: 'end' expected near '<eof>'
