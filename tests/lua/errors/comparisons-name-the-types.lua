local try = require("tests.lua.support.try")

try([[1 < "2"]]) --> code:1: attempt to compare number with string
try("{} < {}") --> code:1: attempt to compare two table values
try("nil > 1") --> code:1: attempt to compare number with nil
try("true <= false") --> code:1: attempt to compare two boolean values
try("print >= 1") --> code:1: attempt to compare number with function
