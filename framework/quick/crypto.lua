local crypto = {}

---@param method string
---@return fun(text: any, key: any): string?
local function cipher(method)
    return function(text, key)
        text, key = tostring(text), tostring(key)
        return cc.Crypto[method](cc.Crypto, text, #text, key, #key)
    end
end

crypto.encryptAES256 = cipher("encryptAES256")
crypto.decryptAES256 = cipher("decryptAES256")
crypto.encryptXXTEA = cipher("encryptXXTEA")
crypto.decryptXXTEA = cipher("decryptXXTEA")

---@param text any
---@return string
function crypto.encodeBase64(text)
    text = tostring(text)
    return cc.Crypto:encodeBase64(text, #text)
end

---@param text any
---@return string?
function crypto.decodeBase64(text)
    return cc.Crypto:decodeBase64(tostring(text))
end

---@param text any
---@param asBytes boolean? 16 bytes, in place of 32 hexadecimal digits
---@return string
function crypto.md5(text, asBytes)
    return cc.Crypto:MD5(tostring(text), asBytes == true)
end

---@param path string
---@return string?
function crypto.md5file(path)
    if not path then
        printError("crypto.md5file() - invalid filename")
        return nil
    end
    return cc.Crypto:MD5File(tostring(path))
end

return crypto
