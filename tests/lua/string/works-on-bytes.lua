local try = require("tests.lua.support.try")

try([[#"你好", ("你好"):len(), ("你好"):sub(4), ("é"):upper(), ("a\0b"):len()]])
--> 6  6  好  é  3
try([[("MiXed 1"):upper(), ("MiXed 1"):lower(), ("abc"):reverse()]]) --> MIXED 1  mixed 1  cba
try([[("ab"):rep(3), ("ab"):rep(0) == "", ("ab"):rep(-1) == "", ("ab"):rep(2, ",")]])
--> ababab  true  true  abab
