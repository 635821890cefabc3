-- The classes that quick's desktop player adds to the engine.

cc.Crypto = require("moonlens.desktop.Crypto")
cc.HTTPRequest = require("moonlens.desktop.HTTPRequest")
cc.Native = require("moonlens.desktop.Native")
cc.Network = require("moonlens.desktop.Network")

-- GameState, Timer and Localize add themselves here when they are required.
cc.utils = cc.utils or {}

cc.HelperFunc = {}

---@param name string found through the search paths
---@return string?
function cc.HelperFunc.getFileData(_, name)
    local files = cc.FileUtils:getInstance()
    return files:isFileExist(name) and files:getStringFromFile(name) or nil
end
