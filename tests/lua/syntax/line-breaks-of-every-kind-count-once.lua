local try = require("tests.lua.support.try")

try("\n\r\n\r\rerror('here')") --> code:4: here
try("\r\n\r\n\n\nerror('here')") --> code:5: here
