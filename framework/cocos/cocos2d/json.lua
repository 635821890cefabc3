-- The stock engine's `json` is JSON4Lua, a small library in Lua that is looser than JSON in some
-- ways and stricter in others. `require("cjson")` gives the usual one.

json = {}

---Stands for `null` in a value to be encoded. Calling it gives the same.
---@return function
function json.null()
    return json.null
end

local null = json.null

local ESCAPES = { ["\\"] = "\\\\", ['"'] = '\\"', ["'"] = "\\'", ["\n"] = "\\n", ["\t"] = "\\t" }
local PLAIN_TYPES = { string = true, number = true, boolean = true, table = true }

---@param value any
---@return boolean
local function isEncodable(value)
    return PLAIN_TYPES[type(value)] or value == null
end

---An apostrophe is escaped too, which no other reader of JSON accepts.
---@param text string|number
---@return string
local function quote(text)
    return '"' .. string.gsub(text, "[\\\"'\n\t]", ESCAPES) .. '"'
end

---The highest index of a table that is written as an array, as an empty one is. Holes are allowed.
---@param fields table
---@return integer?
local function arrayLength(fields)
    local length = 0
    for key, value in pairs(fields) do
        local isIndex = type(key) == "number" and key >= 1 and key % 1 == 0
        local isCount = key == "n" and value == #fields
        if isIndex ~= isEncodable(value) and not isCount then
            return nil
        end
        length = isIndex and math.max(length, key) or length
    end
    return length
end

---A field that cannot be encoded, such as a function, is left out of an object.
---@param value any
---@return string
function json.encode(value)
    if value == nil or value == null then
        return "null"
    end
    local kind = type(value)
    assert(
        PLAIN_TYPES[kind],
        ("encode attempt to encode unsupported type %s:%s"):format(kind, tostring(value))
    )
    if kind ~= "table" then
        return kind == "string" and quote(value) or tostring(value)
    end

    local parts, length = {}, arrayLength(value)
    if length then
        for index = 1, length do
            parts[index] = json.encode(value[index])
        end
        return "[" .. table.concat(parts, ",") .. "]"
    end
    for key, item in pairs(value) do
        if isEncodable(key) and isEncodable(item) then
            parts[#parts + 1] = quote(key) .. ":" .. json.encode(item)
        end
    end
    return "{" .. table.concat(parts, ",") .. "}"
end

-- Each reader takes the text and where its value starts, and returns the value and where it ends.

---@param text string
---@param at integer
---@return integer
local function skipSpace(text, at)
    return text:find("[^ \n\r\t]", at) or #text + 1
end

---Steps to the next item of an array or an object. The comma between items is optional.
---@param text string
---@param at integer
---@param closer string
---@param complaint string for a text that ends here
---@return integer at
---@return boolean isOver
local function nextItem(text, at, closer, complaint)
    at = skipSpace(text, at)
    if text:sub(at, at) == closer then
        return at + 1, true
    end
    at = text:sub(at, at) == "," and skipSpace(text, at + 1) or at
    assert(at <= #text, complaint)
    return at, false
end

---A `null` leaves no hole: the items after it move up.
local function readArray(text, start)
    local items, at = {}, start + 1
    while true do
        local isOver
        at, isOver = nextItem(text, at, "]", "JSON String ended unexpectedly scanning array.")
        if isOver then
            return items, at
        end
        items[#items + 1], at = json.decode(text, at)
    end
end

local function readObject(text, start)
    local fields, at = {}, start + 1
    while true do
        local isOver, key
        at, isOver =
            nextItem(text, at, "}", "JSON string ended unexpectedly while scanning object.")
        if isOver then
            return fields, at
        end
        key, at = json.decode(text, at)
        at = skipSpace(text, at)
        assert(at <= #text, "JSON string ended unexpectedly searching for value of key " .. key)
        assert(text:sub(at, at) == ":", "JSON object key-value assignment mal-formed at " .. at)
        fields[key], at = json.decode(text, at + 1)
    end
end

---A string is read as Lua source, so JSON's own escape `\u0041` is not understood.
local function readString(text, start)
    local mark = text:sub(start, start)
    local at = text:find("[\\" .. mark .. "]", start + 1)
    while at and text:sub(at, at) ~= mark do
        at = text:find("[\\" .. mark .. "]", at + 2)
    end
    assert(at, "String decoding failed: unterminated string at position " .. #text + 2)
    local literal = text:sub(start, at)
    if not literal:find("[\\\n\r]") then
        return literal:sub(2, -2), at + 1
    end
    local complaint =
        "Failed to load string [ return %s] in JSON4Lua.decode_scanString at position %d : %d"
    return assert(loadstring("return " .. literal), complaint:format(literal, start, at + 1))(),
        at + 1
end

---A capital E is not a part of a number here.
local function readNumber(text, start)
    local literal = text:match("^[-+%d.e]+", start)
    local at = start + #literal
    local complaint = "Failed to scan number [ return %s] in JSON string at position %d : %d"
    local number = literal:sub(1, 1) ~= "+" and tonumber(literal)
    return number or error(complaint:format(literal, start, at)), at
end

local function readWord(text, start)
    for word, value in pairs({ ["true"] = { true }, ["false"] = { false }, null = {} }) do
        if text:sub(start, start + #word - 1) == word then
            return value[1], start + #word
        end
    end
    error("Failed to scan constant from string " .. text .. " at starting position " .. start)
end

local READERS = { ["["] = readArray, ["{"] = readObject, ['"'] = readString, ["'"] = readString }

---Reads one value, and pays no heed to what follows it.
---@param text string
---@param start integer? where to begin; 1 by default
---@return any value
---@return integer after where the value ends
function json.decode(text, start)
    local at = skipSpace(text, start or 1)
    if at > #text then
        error("Unterminated JSON encoded object found at position in [" .. text .. "]")
    end
    if text:sub(at, at + 1) == "/*" then
        local ending = text:find("*/", at + 2, true)
        return json.decode(text, assert(ending, "Unterminated comment in string at " .. at) + 2)
    end
    local first = text:sub(at, at)
    local read = READERS[first] or first:find("[-+%d.e]") and readNumber or readWord
    return read(text, at)
end

return json
