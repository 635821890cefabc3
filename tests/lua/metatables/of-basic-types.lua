local try = require("tests.lua.support.try")

debug.setmetatable(0, { __index = math, __call = math.max })
debug.setmetatable(nil, { __index = { safe = true } })
try("(2.5):floor(), (1)(7), missing.safe") --> 2  7  true
