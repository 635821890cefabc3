-- What 2.x's desktop player offers, under the names that it has there.

local unsupported = require("moonlens.unsupported")

CCCrypto, CCHTTPRequest, CCNative, CCNetwork = cc.Crypto, cc.HTTPRequest, cc.Native, cc.Network
SimpleAudioEngine = cc.SimpleAudioEngine

for name, value in pairs(cc) do
    if name:find("^kCC") then
        _G[name] = value
    end
end

---@param text any
function CCLuaLog(text)
    print(text)
end

---@param message string
---@param title string
function CCMessageBox(message, title)
    device.showAlert(title, message, "OK")
end

CCLuaLoadChunksFromZIP = cc.LuaLoadChunksFromZIP
cc.LuaLog, cc.MessageBox, cc.LoadChunksFromZIP = CCLuaLog, CCMessageBox, CCLuaLoadChunksFromZIP

quick_class = class

-- The clock

cc.timeval = cc_timeval

---@param moment { tv_sec: integer, tv_usec: integer } a `cc_timeval`, which is filled in
---@return integer
function CCTime.gettimeofdayCocos2d(_, moment)
    local seconds, fraction = math.modf(require("socket").gettime())
    moment.tv_sec, moment.tv_usec = seconds, fraction * 1e6
    return 0
end

---@param from { tv_sec: integer, tv_usec: integer }
---@param to { tv_sec: integer, tv_usec: integer }
---@return number milliseconds
function CCTime.timersubCocos2d(_, from, to)
    return (to.tv_sec - from.tv_sec) * 1000 + (to.tv_usec - from.tv_usec) / 1000
end

---@return { tv_sec: integer, tv_usec: integer }
function device.gettime()
    local moment = cc_timeval()
    CCTime:gettimeofdayCocos2d(moment)
    return moment
end

---@param from { tv_sec: integer, tv_usec: integer }
---@param to { tv_sec: integer, tv_usec: integer }
---@return number milliseconds
function device.timersub(from, to)
    return CCTime:timersubCocos2d(from, to)
end

function device.vibrate()
    printInfo("%s platform unsupporte vibrate", device.platform)
end

device.cachePath = device.writablePath

-- Skeletons, and the services that need a phone

dragonbones = unsupported({}, "dragonbones", { "new", "loadData", "unloadData" })

for _, service in ipairs({ "ad", "analytics", "feedback", "push", "share", "update" }) do
    cc[service] = unsupported({}, "cc." .. service, { "start", "stop", "doCommand", "addListener" })
end
