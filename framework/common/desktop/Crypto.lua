-- As in the engine, most of these take each text followed by its length.

local codecs = require("moonlens.codecs")

---@class cc.Crypto
local Crypto = {}

---@param text string
---@param asBytes boolean? 16 bytes, in place of 32 hexadecimal digits
---@return string
function Crypto.MD5(_, text, asBytes)
    local digest = codecs.md5(text)
    return asBytes and digest or string.format(string.rep("%02x", #digest), digest:byte(1, -1))
end

---@param path string
---@return string digest all zeros if there is no such file
function Crypto.MD5File(_, path)
    local contents = io.readfile(path)
    return contents and Crypto:MD5(contents) or string.rep("0", 32)
end

---@param text string
---@param length integer
---@return string
function Crypto.encodeBase64(_, text, length)
    return codecs.encodeBase64(text:sub(1, length))
end

---@param text string
---@return string? bytes nil if `text` is not Base64
function Crypto.decodeBase64(_, text)
    return codecs.decodeBase64((text:gsub("[%s=]", "")))
end

---@param text string
---@param length integer
---@param key string
---@param keyLength integer
---@return string
function Crypto.encryptXXTEA(_, text, length, key, keyLength)
    return codecs.encryptXxtea(text:sub(1, length), key:sub(1, keyLength))
end

---@param text string
---@param length integer
---@param key string
---@param keyLength integer
---@return string? plain nil if the key is wrong
function Crypto.decryptXXTEA(_, text, length, key, keyLength)
    return codecs.decryptXxtea(text:sub(1, length), key:sub(1, keyLength))
end

---@return integer bytes to which a key is cut, or filled with zeros
function Crypto.getAES256KeyLength()
    return 32
end

---Only Apple's systems have this. Elsewhere the original gives nil.
---@param text string
---@param length integer
---@param key string
---@param keyLength integer
---@return string
function Crypto.encryptAES256(_, text, length, key, keyLength)
    return codecs.encryptAes(text:sub(1, length), key:sub(1, keyLength))
end

---@param text string
---@param length integer
---@param key string
---@param keyLength integer
---@return string? plain nil if it is empty, or if the key is seen to be wrong
function Crypto.decryptAES256(_, text, length, key, keyLength)
    return codecs.decryptAes(text:sub(1, length), key:sub(1, keyLength))
end

return Crypto
