-- A buffer of bytes with a position, after ActionScript's class of the same name. Programs read and
-- write `_buf`, which has a one-byte string for each byte, and `_pos`, which counts from 1.

require("moonlens.pack")

---@class cc.utils.ByteArray
---@field _buf string[]
---@field _pos integer
---@field _endian string?
---@field [string] any
local ByteArray = class("ByteArray")

ByteArray.ENDIAN_LITTLE, ByteArray.ENDIAN_BIG = "ENDIAN_LITTLE", "ENDIAN_BIG"

---How `toString` writes a byte, by radix.
ByteArray.radix = { [8] = "%03o", [10] = "%03u", [16] = "%02X" }

local ORDER_MARKS = { ENDIAN_LITTLE = "<", ENDIAN_BIG = ">" }

---The numbers that have a reader and a writer each, as `readInt` and `writeInt`.
local NUMBERS = {
    Double = { letter = "d", size = 8 },
    Float = { letter = "f", size = 4 },
    Int = { letter = "i", size = 4 },
    LuaNumber = { letter = "n", size = 8 },
    Short = { letter = "h", size = 2 },
    UInt = { letter = "I", size = 4 },
    UShort = { letter = "H", size = 2 },
}

---@param bytes string
---@param format string for one value
---@return any
local function decode(bytes, format)
    return (select(2, string.unpack(bytes, format)))
end

---@param endian string? `ENDIAN_BIG` or `ENDIAN_LITTLE`, which is the default
function ByteArray:ctor(endian)
    self._buf, self._pos, self._endian = {}, 1, endian
end

---Writes out the bytes of a buffer or of a string, with the separator after each.
---@param source cc.utils.ByteArray|string
---@param radix 8|10|16|nil 16 by default
---@param separator string? a space by default
---@return string text
---@return integer count
function ByteArray.toString(source, radix, separator)
    local format = (ByteArray.radix[radix or 16] or "%02X") .. (separator or " ")
    local bytes = type(source) == "string" and source or table.concat(source._buf)
    return bytes:gsub(".", function(byte)
        return format:format(byte:byte())
    end)
end

-- The position and the byte order

---@return integer
function ByteArray:getLen()
    return #self._buf
end

---@return integer count of the bytes that are left to read
function ByteArray:getAvailable()
    return #self._buf + 1 - self._pos
end

---@return integer
function ByteArray:getPos()
    return self._pos
end

---@param position integer
---@return self
function ByteArray:setPos(position)
    self._pos = position
    return self
end

---@return string?
function ByteArray:getEndian()
    return self._endian
end

---@param endian string?
function ByteArray:setEndian(endian)
    self._endian = endian
end

---@param format string?
---@return string format with the buffer's byte order in front
function ByteArray:_getLC(format)
    return (ORDER_MARKS[self._endian] or "=") .. (format or "")
end

function ByteArray:_checkAvailable()
    local position, length = self._pos, #self._buf
    if position > length then
        error(("End of file was encountered. pos: %d, len: %d."):format(position, length))
    end
end

-- Bytes as they are

---@param first integer?
---@param last integer? not a length, whatever quick calls it
---@return string
function ByteArray:getBytes(first, last)
    return table.concat(self._buf, "", first or 1, last or #self._buf)
end

---@param first integer?
---@param last integer?
---@return string
function ByteArray:getPack(first, last)
    return ByteArray.getBytes(self, first, last)
end

---@return string
function ByteArray:readRawByte()
    self:_checkAvailable()
    self._pos = self._pos + 1
    return self._buf[self._pos - 1]
end

---Past the end, it first fills the gap with zeros.
---@param byte string
---@return self
function ByteArray:writeRawByte(byte)
    local buffer = self._buf
    while #buffer < self._pos - 1 do
        buffer[#buffer + 1] = "\0"
    end
    buffer[self._pos], self._pos = string.sub(byte, 1, 1), self._pos + 1
    return self
end

---@param length integer
---@return string
function ByteArray:readBuf(length)
    local after = self._pos + length
    local bytes = self:getBytes(self._pos, after - 1)
    self._pos = after
    return bytes
end

---@param bytes string
---@return self
function ByteArray:writeBuf(bytes)
    for byte in string.gmatch(bytes, ".") do
        self:writeRawByte(byte)
    end
    return self
end

---@param format string as for `string.pack`
---@param ... number|string
---@return self
function ByteArray:rawPack(format, ...)
    return self:writeBuf(string.pack(format, ...))
end

---As in quick, the position ends up one byte past the value.
---@param format string as for `string.unpack`
---@return any value
---@return integer after the count of bytes that were read, plus one
function ByteArray:rawUnPack(format)
    local after, value = string.unpack(self:getBytes(self._pos), format)
    self._pos = self._pos + after
    return value, after
end

---As in quick, a length of `n` copies `n + 1` bytes, and 0 or none copies all.
---@param from cc.utils.ByteArray
---@param to cc.utils.ByteArray
---@param length integer?
local function copy(from, to, length)
    local most = #from._buf - from._pos
    for _ = 0, (length or 0) == 0 and most or math.min(length or 0, most) do
        to:writeRawByte(from:readRawByte())
    end
end

---@param offset integer?
---@param array cc.utils.ByteArray
---@return integer offset or 1, if it is past the end
local function within(offset, array)
    return offset and offset <= #array._buf and offset or 1
end

---Reads bytes into another buffer.
---@param target cc.utils.ByteArray
---@param offset integer? where they go
---@param length integer?
function ByteArray:readBytes(target, offset, length)
    assert(iskindof(target, "ByteArray"), "Need a ByteArray instance!")
    copy(self, target:setPos(within(offset, self)), length)
end

---Writes the bytes of another buffer, whose position stays.
---@param source cc.utils.ByteArray
---@param offset integer? where they come from
---@param length integer?
---@return cc.utils.ByteArray? self unless the source is empty
function ByteArray:writeBytes(source, offset, length)
    assert(iskindof(source, "ByteArray"), "Need a ByteArray instance!")
    if source:getLen() > 0 then
        local position = source:getPos()
        copy(source:setPos(within(offset, source)), self, length)
        source:setPos(position)
        return self
    end
end

-- Numbers

for name, kind in pairs(NUMBERS) do
    ByteArray["read" .. name] = function(self)
        return decode(self:readBuf(kind.size), self:_getLC(kind.letter))
    end
    ByteArray["write" .. name] = function(self, number)
        return self:rawPack(self:_getLC(kind.letter), number)
    end
end

for name, letter in pairs({ Char = "c", UByte = "b" }) do
    ByteArray["read" .. name] = function(self)
        return decode(self:readRawByte(), letter)
    end
    ByteArray["write" .. name] = function(self, number)
        return self:rawPack(letter, number)
    end
end

---@return integer byte from 0 to 255
function ByteArray:readByte()
    return self:readRawByte():byte()
end

---@param byte integer from 0 to 255
---@return self
function ByteArray:writeByte(byte)
    return self:writeRawByte(string.char(byte))
end

---@return boolean
function ByteArray:readBool()
    return self:readByte() > 0
end

---@param truth any
---@return self
function ByteArray:writeBool(truth)
    return self:writeByte(truth and 1 or 0)
end

-- Strings

---@param length integer
---@return string
function ByteArray:readString(length)
    assert(length, "Need a length of the string!")
    if length ~= 0 then
        self:_checkAvailable()
    end
    return self:readBuf(length)
end

---@param text string
---@return self
function ByteArray:writeString(text)
    return self:writeBuf(text)
end

ByteArray.readStringBytes, ByteArray.writeStringBytes = ByteArray.readString, ByteArray.writeString

-- These come after their length.
for _, name in ipairs({ "UInt", "UShort" }) do
    ByteArray["readString" .. name] = function(self)
        self:_checkAvailable()
        return self:readStringBytes(self["read" .. name](self))
    end
    ByteArray["writeString" .. name] = function(self, text)
        return self["write" .. name](self, string.len(text)):writeStringBytes(text)
    end
end

---@return string?
function ByteArray:readStringSizeT()
    self:_checkAvailable()
    return (self:rawUnPack(self:_getLC("a")))
end

---@param text string
---@return self
function ByteArray:writeStringSizeT(text)
    return self:rawPack(self:_getLC("a"), text)
end

return ByteArray
