---Texts and file names in the device's language.
local Localize = { strings = {} }

---@param strings table<string, table<string, string>> by language, and then by key
function Localize.loadStrings(strings)
    Localize.strings = strings
end

---@param key string
---@param default string? the key itself by default
---@return string
function Localize.query(key, default)
    return checktable(Localize.strings[device.language])[key] or default or key
end

---"res/logo.png" becomes "res/logo_en.png".
---@param path string
---@return string
function Localize.filename(path)
    local parts = io.pathinfo(path)
    return string.format("%s%s_%s%s", parts.dirname, parts.basename, device.language, parts.extname)
end

cc.utils.Localize = Localize

return Localize
