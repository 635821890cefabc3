local try = require("tests.lua.support.try")

try([[os.getenv("NO_SUCH_VARIABLE")]]) --> nil
try([[os.setlocale(), os.setlocale("C"), os.setlocale("xx_YY"), os.setlocale(nil, "time")]])
--> C  C  nil  C
try([[os.setlocale("C", "colour")]])
--> code:1: bad argument #2 to 'setlocale' (invalid option 'colour')
