-- run: --dialect quick2
-- run: --dialect quick3
-- The values are those of quick's own lpack, on x86-64.
assert(string.pack == nil and require("pack"))

local function hex(bytes)
    return (bytes:gsub(".", function(byte)
        return ("%02x"):format(byte:byte())
    end))
end

print(hex(string.pack(">bHi", 257, -1, 70000)), hex(string.pack("<f, b2", 1.5, 1, 2)))
-- prints: 01ffff00011170 0000c03f0102
print(hex(string.pack(">pPzA", "a", "bc", "d", "ef")), #string.pack("lLa", 1, 2, ""))
-- prints: 01610002626364006566 24
print(string.unpack("\255\255\0\2hi", ">cbP")) -- prints: 7 -1 255 hi
print(string.unpack("abcdef", "A2A0z", 2)) -- prints: 8 bc  def
print(string.unpack("\1\2\3", ">H2")) -- prints: 3 258
print(pcall(string.pack, "q", 1)) -- prints: false bad argument #1 to '?' (bad code `q')
local _, notANumber = string.unpack(("\255"):rep(8), "d")
print(type(notANumber), notANumber == notANumber) -- prints: number false
