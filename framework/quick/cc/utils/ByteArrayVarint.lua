-- A ByteArray that also has the variable-length integers of Protocol Buffers, of up to 32 bits. Each
-- byte holds seven bits, the lowest first, and its top bit says that another follows.

local bit = require("bit")

-- The class's name is misspelt in quick, and `iskindof` goes by it.
---@class cc.utils.ByteArrayVarint: cc.utils.ByteArray
local ByteArrayVarint = class("BitVaiant", require("framework.cc.utils.ByteArray"))

local BITS_PER_BYTE, MORE = 7, 128

---@return integer number which is negative from 2^31 up
function ByteArrayVarint:readUVInt()
    local number = 0
    for shift = 0, 31, BITS_PER_BYTE do
        if self:getAvailable() < 1 then
            error("Read variant at EOF!")
        end
        local byte = self:readByte()
        number = bit.bor(number, bit.lshift(byte % MORE, shift))
        if byte < MORE then
            return number
        end
    end
    error("Varint decode error! 32bit bitwise is unavailable in BitOp!")
end

---@param number integer
---@return self
function ByteArrayVarint:writeUVInt(number)
    assert(type(number) == "number", "Value to encode must be a number!")
    local rest = bit.tobit(number) % 2 ^ 32
    while rest >= MORE do
        self:writeByte(MORE + rest % MORE)
        rest = math.floor(rest / MORE)
    end
    self:writeByte(rest)
    return self
end

---The numbers 0, -1, 1, -2 and so on are stored as 0, 1, 2, 3.
---@return integer
function ByteArrayVarint:readVInt()
    local stored = self:readUVInt()
    return bit.bxor(bit.rshift(stored, 1), -(stored % 2))
end

---@param number integer
---@return self
function ByteArrayVarint:writeVInt(number)
    return self:writeUVInt(bit.bxor(bit.lshift(number, 1), number < 0 and -1 or 0))
end

---@return string
function ByteArrayVarint:readStringUVInt()
    return self:readStringBytes(self:readUVInt())
end

---@param text string
---@return self
function ByteArrayVarint:writeStringUVInt(text)
    self:writeUVInt(#text):writeStringBytes(text)
    return self
end

return ByteArrayVarint
