local greeting = require("tests.lua.support.greeting")
print(greeting.name, require("tests.lua.support.greeting") == greeting, _G.greetings)
--> tests.lua.support.greeting  true  1
package.loaded["tests.lua.support.greeting"] = nil
print(require("tests.lua.support.greeting") == greeting, _G.greetings) --> false  2
print(require("string") == string, package.loaded._G == _G) --> true  true
