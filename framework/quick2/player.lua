-- What 2.x's desktop player offers, under the names that it has there.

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

-- The clock

cc.timeval = cc_timeval

---@param moment { tv_sec: integer, tv_usec: integer } a `cc_timeval`, which is filled in
---@return integer
function CCTime.gettimeofdayCocos2d(_, moment)
    local seconds, fraction = math.modf(require("moonlens.clock")())
    moment.tv_sec, moment.tv_usec = seconds, fraction * 1e6
    return 0
end

---@param from { tv_sec: integer, tv_usec: integer }
---@param to { tv_sec: integer, tv_usec: integer }
---@return number milliseconds
function CCTime.timersubCocos2d(_, from, to)
    return (to.tv_sec - from.tv_sec) * 1000 + (to.tv_usec - from.tv_usec) / 1000
end

---The original framework asks for this as it loads. Each of its methods is refused by name.
---@return table
function CCDBManager.getInstance()
    return CCDBManager
end
