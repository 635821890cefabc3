local try = require("tests.lua.support.try")

try("assert(1, 2, 3)") --> 1  2  3
try("assert(false)") --> code:1: assertion failed!
try([[assert(nil, "why")]]) --> code:1: why
try("assert(nil, 42)") --> code:1: 42
try("assert(nil, {})") --> code:1: bad argument #2 to 'assert' (string expected, got table)
try("assert()") --> code:1: bad argument #1 to 'assert' (value expected)
