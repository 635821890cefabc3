-- JSON by the rules of lua-cjson as quick builds it: a failure returns nil and a message, `null`
-- is read as nil, and an empty table is written as an object.

local codecs = require("moonlens.codecs")

local cjson = {}

---Stands for `null` in a value to be encoded.
cjson.null = newproxy(false)

local MAX_DEPTH = 1000

-- An array may have holes, unless it is longer than this and more than half empty.
local SAFE_ARRAY_LENGTH = 10

local ESCAPES = {
    ['"'] = '\\"',
    ["\\"] = "\\\\",
    ["/"] = "\\/",
    ["\b"] = "\\b",
    ["\f"] = "\\f",
    ["\n"] = "\\n",
    ["\r"] = "\\r",
    ["\t"] = "\\t",
}

---@param what string
---@param why string
local function refuse(what, why)
    error("Cannot serialise " .. what .. ": " .. why, 0)
end

---@param text string
---@return string
local function quote(text)
    local escaped = text:gsub('[%c"\\/]', function(character)
        return ESCAPES[character] or string.format("\\u%04x", character:byte())
    end)
    return '"' .. escaped .. '"'
end

---@param value table
---@return integer length 0 unless every key is a positive whole number
local function arrayLength(value)
    local length, count = 0, 0
    for key in pairs(value) do
        if type(key) ~= "number" or key < 1 or key % 1 ~= 0 then
            return 0
        end
        length, count = math.max(length, key), count + 1
    end
    if length > SAFE_ARRAY_LENGTH and length > 2 * count then
        refuse("table", "excessively sparse array")
    end
    return length
end

local encode

---@param value table
---@param depth integer
---@return string
local function encodeTable(value, depth)
    if depth > MAX_DEPTH then
        error("Cannot serialise, excessive nesting (" .. depth .. ")", 0)
    end

    local parts, length = {}, arrayLength(value)
    if length > 0 then
        for index = 1, length do
            parts[index] = encode(rawget(value, index), depth)
        end
        return "[" .. table.concat(parts, ",") .. "]"
    end

    for key, field in pairs(value) do
        if type(key) ~= "string" and type(key) ~= "number" then
            refuse(type(key), "table key must be a number or string")
        end
        parts[#parts + 1] = quote(tostring(key)) .. ":" .. encode(field, depth)
    end
    return "{" .. table.concat(parts, ",") .. "}"
end

---@param value any
---@param depth integer how many tables enclose it
---@return string
function encode(value, depth)
    local kind = type(value)
    if value == nil or value == cjson.null then
        return "null"
    elseif kind == "string" then
        return quote(value)
    elseif kind == "table" then
        return encodeTable(value, depth + 1)
    elseif kind == "number" and value * 0 ~= 0 then
        refuse(kind, "must not be NaN or Inf")
    elseif kind ~= "number" and kind ~= "boolean" then
        refuse(kind, "type not supported")
    end
    return tostring(value)
end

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
    return safely(pcall(encode, value, 0))
end

---@param text string
---@return any value
---@return string? problem
function cjson.decode(text)
    return safely(pcall(codecs.decodeJson, text))
end

return cjson
