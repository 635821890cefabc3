local try = require("tests.lua.support.try")

function all(text, pattern)
    local found = {}
    for first, second in text:gmatch(pattern) do
        found[#found + 1] = "<" .. first .. (second and "," .. second or "") .. ">"
    end
    return table.concat(found)
end

try([[all("one two", "%a+"), all("a=1, b=2", "(%w)=(%w)")]]) --> <one><two>  <a,1><b,2>
try([[all("a,,b", "[^,]*"), all("ab", "()"), all("^a^a", "^a")]])
--> <a><><><b><>  <1><2><3>  <^a><^a>
try([[local step = ("a"):gmatch(".") return step(), select("#", step()), select("#", step())]])
--> a  0  0
try([[string.gfind("old", "%a+")()]]) --> old
