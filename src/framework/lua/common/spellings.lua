-- Programs ask for one framework module in many ways: "framework/init", "src.cocos.init",
-- "Cocos2d.lua". Every spelling leads to the same module, which still loads only once.

---@param name string
---@return string
local function usualName(name)
    return (name:gsub("%.lua$", ""):gsub("/", "."):gsub("^src%.", ""))
end

---A `package.loaders` entry.
---@param name string
---@return function?
local function findRespelt(name)
    local usual = usualName(name)
    if usual:find("^Cocos2d") and not package.preload[usual] then
        usual = "cocos.cocos2d." .. usual
    end

    return package.preload[usual] and function()
        return require(usual)
    end
end

table.insert(package.loaders, 2, findRespelt)

return usualName
