local try = require("tests.lua.support.try")

try("x = = 1") --> code:1: unexpected symbol near '='
try("x = 1 +") --> code:1: unexpected symbol near '<eof>'
try("local 1") --> code:1: '<name>' expected near '1'
try("f(") --> code:1: unexpected symbol near '<eof>'
try("for i = 1 do end") --> code:1: ',' expected near 'do'
try("for i do end") --> code:1: '=' or 'in' expected near 'do'
try("x.1 = 2") --> code:1: '=' expected near '.1'
try("a.b:c = 1") --> code:1: function arguments expected near '='
try([[x = "open]]) --> code:1: unfinished string near '<eof>'
try("x = 'open\ny = 1") --> code:1: unfinished string near ''open'
try("x = @") --> code:1: unexpected symbol near '@'
try("x = \1") --> code:1: unexpected symbol near 'char(1)'
try("x = \0") --> code:1: unexpected symbol
try("f() = 1") --> code:1: unexpected symbol near '='
try("(x) = 1") --> code:1: syntax error near '='
try("x") --> nil
try("x, y") --> nil  nil
try("return 1 x = 2") --> code:1: '<eof>' expected near 'x'
try("function f(a, 1) end") --> code:1: <name> or '...' expected near '1'
try("function f() return ... end") --> code:1: cannot use '...' outside a vararg function near '...'
try("break") --> code:1: no loop to break near '<eof>'
try("x = 1;;") --> code:1: unexpected symbol near ';'
try("local t = {1 2}") --> code:1: '}' expected near '2'
try("x = a ~ b") --> code:1: unexpected symbol near '~'
try("x = 'a' 'b'") --> code:1: unexpected symbol near ''b''
