local try = require("tests.lua.support.try")

package.path, package.cpath = "./?.lua;;lib/?/init.lua", "./?.so"
try([[require("no.such")]])
--> code:1: module 'no.such' not found:
-->   no field package.preload['no.such']
-->   no file './no/such.lua'
-->   no file 'lib/no/such/init.lua'
-->   no file './no/such.so'
-->   no file './no.so'
try([[require("tests.lua.support.broken")]]) --> ./tests/lua/support/broken.lua:1: broken on purpose
try([[require("tests.lua.support.broken")]])
--> code:1: loop or previous error loading module 'tests.lua.support.broken'
try([[package.preload.loop = function() require("loop") end require("loop")]])
--> code:1: loop or previous error loading module 'loop'
try([[package.path = nil require("other")]]) --> 'package.path' must be a string
try([[package.preload = nil require("other")]]) --> 'package.preload' must be a table
try([[package.loaders = nil require("other")]]) --> code:1: 'package.loaders' must be a table
