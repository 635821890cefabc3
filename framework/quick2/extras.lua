-- What 2.x's framework has besides that of 3.3.

local ignored = require("moonlens.ignored")
local unsupported = require("moonlens.unsupported")

quick_class = class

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

local warnOfVibration = ignored.wholly("device.vibrate", "as on a desktop, nothing vibrates")

function device.vibrate()
    warnOfVibration()
    printInfo("%s platform unsupporte vibrate", device.platform)
end

device.cachePath = device.writablePath

-- Skeletons, and the services that need a phone

dragonbones = unsupported({}, "dragonbones", { "new", "loadData", "unloadData" })

for _, service in ipairs({ "ad", "analytics", "feedback", "push", "share", "update" }) do
    cc[service] = unsupported({}, "cc." .. service, { "start", "stop", "doCommand", "addListener" })
end

local unique = table.unique

---A new table with each value once, under its old key. Only 3.x can pack them into an array.
---@param map table
---@return table
function table.unique(map)
    return unique(map)
end
