-- JSON by the rules of lua-cjson as quick builds it: a failure returns nil and a message, `null`
-- is read as nil, and an empty table is written as an object.

local codecs = require("moonlens.codecs")

local cjson = {}

---Stands for `null` in a value to be encoded.
cjson.null = newproxy(false)

---@param succeeded boolean
---@param result any
---@return any result
---@return string? problem
local function safely(succeeded, result)
    if succeeded then
        return result
    end
    return nil, result
end

---@param value any
---@return string? text
---@return string? problem
function cjson.encode(value)
    return safely(pcall(codecs.encodeJson, value, cjson.null))
end

---@param text string
---@return any value
---@return string? problem
function cjson.decode(text)
    return safely(pcall(codecs.decodeJson, text, true))
end

return cjson
