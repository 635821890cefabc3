local try = require("tests.lua.support.try")

bit = require("bit")
try("bit.band(0xff, 0x0f, 7), bit.bor(1, 2, 4), bit.bxor(5, 3), bit.bnot(0)") --> 7  7  6  -1
try("bit.lshift(1, 31), bit.lshift(1, 33), bit.rshift(-1, 28), bit.arshift(-256, 4)")
--> -2147483648  2  15  -16
try("bit.rol(0x12345678, 8), bit.ror(1, 1), bit.bswap(0x12345678)")
--> 878082066  -2147483648  2018915346
try(
    [[bit.tobit(2 ^ 32 + 5), bit.tobit(0xffffffff), bit.tobit(1.5), bit.tobit(2.5), bit.tobit("7")]]
) --> 5  -1  2  2  7
try("bit.tohex(255), bit.tohex(-1, -4), bit.tohex(0x1234, 2)") --> 000000ff  FFFF  34
try("local x = bit.band({}) return x")
--> code:1: bad argument #1 to 'band' (number expected, got table)
