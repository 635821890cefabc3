-- Programs ask for one framework module in many ways: "framework/init", "src.cocos.init",
-- "Cocos2d.lua". Every spelling leads to the same module, which still loads only once.

---A `package.loaders` entry.
---@param name string
---@return function?
local function findRespelt(name)
    local usual = name:gsub("%.lua$", ""):gsub("/", "."):gsub("^src%.", "")
    if usual:find("^Cocos2d") then
        usual = "cocos.cocos2d." .. usual
    end

    return package.preload[usual] and function()
        return require(usual)
    end
end

---"actors" is Moonlens's own module, and no engine's, so a project's file of that name comes first.
---@param name string
---@return function?
local function findActors(name)
    return name == "actors" and function()
        return require("moonlens.actors.init")
    end or nil
end

table.insert(package.loaders, 2, findRespelt)
table.insert(package.loaders, findActors)
