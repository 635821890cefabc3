local try = require("tests.lua.support.try")

local bytes = {}
for byte = 0, 255 do
    bytes[byte + 1] = string.char(byte)
end
function count(class)
    return (select(2, table.concat(bytes):gsub(class, "")))
end

try([[count("%a"), count("%c"), count("%d"), count("%l"), count("%p"), count("%s")]])
--> 52  33  10  26  32  6
try([[count("%u"), count("%w"), count("%x"), count("%z"), count("%W"), count("."), count("%g")]])
--> 26  62  22  1  194  256  1
try(
    [==[count("[a-f%d]"), count("[^%s]"), count("[]]"), count("[^]]"), count("[a-]"), count("[z-a]")]==]
) --> 16  250  1  255  2  0
try([[count("[\128-\255]"), count("[%]%-]"), count("[#-%%]")]]) --> 128  2  4
