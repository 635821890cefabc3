-- Programs ask for one framework module in many ways: "framework/init", "src.cocos.init",
-- "Cocos2d.lua". Every spelling leads to the same module, which still loads only once.

---@param name string
---@return string?
local function usualSpelling(name)
    local dotted = name:gsub("%.lua$", ""):gsub("/", "."):gsub("^src%.", "")
    for _, candidate in ipairs({ dotted, "cocos.cocos2d." .. dotted }) do
        if package.preload[candidate] then
            return candidate
        end
    end
    return nil
end

---A `package.loaders` entry.
---@param name string
---@return function?
local function findRespelt(name)
    local usual = usualSpelling(name)
    -- A project's own "json" or "extern" must not be taken for the engine's.
    if usual and (usual:find("^cocos%.cocos2d%.%l") == nil or name:find("cocos2d")) then
        return function()
            return require(usual)
        end
    end
    return nil
end

table.insert(package.loaders, 2, findRespelt)
