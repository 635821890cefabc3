local try = require("tests.lua.support.try")

try("local f = print\nf\n(1)") --> code:3: ambiguous syntax (function call x new statement) near '('
try("local f = type\nreturn f\n{}") --> table
