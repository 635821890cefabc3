-- The classes that quick's desktop player adds to the engine.

cc.Crypto = require("moonlens.desktop.Crypto")
cc.HTTPRequest = require("moonlens.desktop.HTTPRequest")
cc.Native = require("moonlens.desktop.Native")
cc.Network = require("moonlens.desktop.Network")

cc.HelperFunc = {}

---@param name string found through the search paths
---@return string?
function cc.HelperFunc.getFileData(_, name)
    local files = cc.FileUtils:getInstance()
    return files:isFileExist(name) and files:getStringFromFile(name) or nil
end

---Projects ship the framework itself as such an archive. Ours stands in for that one.
---@param archive string
function cc.LuaLoadChunksFromZIP(archive)
    if not archive:find("framework") then
        require("moonlens.host").unsupported("cc.LuaLoadChunksFromZIP (" .. archive .. ")")
    end
end
