-- A failure gives nil, and no error.

local cjson = require("cjson")

local json = { null = cjson.null }

---@param value any
---@return string? text nil if the value holds a function, a cycle, or a very sparse array
function json.encode(value)
    return (cjson.encode(value))
end

---@param text string
---@return any value nil if the text is not JSON; a `null` inside it also becomes nil
function json.decode(text)
    return (cjson.decode(text))
end

return json
