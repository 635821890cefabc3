-- Several of these end in `return string.gsub(...)`, and so return its count as a second value.
-- That shows in `print(string.trim(text))`, and breaks `tonumber(string.trim(text))`.

---Cuts `text` at each `separator`, which is plain text and not a pattern. Empty pieces are kept.
---@param text any
---@param separator any
---@return string[]|false pieces false if the separator is empty
function string.split(text, separator)
    text, separator = tostring(text), tostring(separator)
    if separator == "" then
        return false
    end

    local pieces, start = {}, 1
    while true do
        local cut = string.find(text, separator, start, true)
        pieces[#pieces + 1] = string.sub(text, start, cut and cut - 1)
        if not cut then
            return pieces
        end
        start = cut + #separator
    end
end

---@param text string
---@return string, integer
function string.ltrim(text)
    return string.gsub(text, "^[ \t\r\n]+", "")
end

---@param text string
---@return string, integer
function string.rtrim(text)
    return string.gsub(text, "[ \t\r\n]+$", "")
end

---@param text string
---@return string, integer
function string.trim(text)
    return string.rtrim((string.ltrim(text)))
end

---Puts the first letter in upper case.
---@param text string
---@return string
function string.ucfirst(text)
    return (string.gsub(text, "^.", string.upper))
end

---Counts characters, where `#` counts bytes.
---@param text string in UTF-8
---@return integer
function string.utf8len(text)
    -- Each character has exactly one byte outside this range.
    return select(2, string.gsub(text, "[^\128-\191]", ""))
end

---1234567.5 becomes "1,234,567.5".
---@param number any
---@return string
function string.formatnumberthousands(number)
    local sign, whole, rest = tostring(checknumber(number)):match("^(%-?)(%d*)(.*)$")
    local grouped = whole:reverse():gsub("%d%d%d", "%0,"):gsub(",$", ""):reverse()
    return sign .. grouped .. rest
end

---@param text any
---@return string, integer
function string.urlencode(text)
    local escaped = tostring(text):gsub("\n", "\r\n"):gsub("[^%w.%- ]", function(character)
        return string.format("%%%02X", character:byte())
    end)
    return string.gsub(escaped, " ", "+")
end

---@param text string
---@return string
function string.urldecode(text)
    local decoded = string.gsub(text, "%+", " "):gsub("%%(%x%x)", function(digits)
        return string.char(tonumber(digits, 16))
    end)
    return (decoded:gsub("\r\n", "\n"))
end

local ENTITIES =
    { ["&"] = "&amp;", ['"'] = "&quot;", ["'"] = "&#039;", ["<"] = "&lt;", [">"] = "&gt;" }

---Escapes the five characters that mean something in HTML.
---@param text string
---@return string
function string.htmlspecialchars(text)
    return (string.gsub(text, "[&\"'<>]", ENTITIES))
end

---Undoes `string.htmlspecialchars`.
---@param text string
---@return string
function string.restorehtmlspecialchars(text)
    return (
        string.gsub(text, "&[#%w]+;", function(entity)
            return table.keyof(ENTITIES, entity)
        end)
    )
end

---@param text string
---@return string, integer
function string.nl2br(text)
    return string.gsub(text, "\n", "<br />")
end

---Escapes `text` so that HTML keeps its spaces, tabs and line breaks.
---@param text string
---@return string
function string.text2html(text)
    local escaped = string.htmlspecialchars((string.gsub(text, "\t", "    ")))
    return (string.nl2br((escaped:gsub(" ", "&nbsp;"))))
end
