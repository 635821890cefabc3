local try = require("tests.lua.support.try")

table.insert(package.loaders, 1, function(name)
    return name == "made" and string.upper or "\n\tnot made here"
end)
package.path, package.cpath = "", ""
try([[require("made"), #package.loaders]]) --> MADE  5
try([[require("other")]])
--> code:1: module 'other' not found:
-->   not made here
-->   no field package.preload['other']
