local try = require("tests.lua.support.try")

try("goto done") --> code:1: '=' expected near 'done'
try("::done::") --> code:1: unexpected symbol near ':'
try("local goto = 1 return goto") --> 1
try("while true do break x = 1 end") --> code:1: 'end' expected near 'x'
