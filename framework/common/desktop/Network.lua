-- A program in Moonlens has no network, and is told so as on a computer that is offline.

---@class cc.Network
local Network = {}

---@return boolean
function Network.isLocalWiFiAvailable()
    return false
end

---@return boolean
function Network.isInternetConnectionAvailable()
    return false
end

---@return boolean
function Network.isHostNameReachable()
    return false
end

---@return integer
function Network.getInternetConnectionStatus()
    return cc.kCCNetworkStatusNotReachable
end

require("moonlens.enumerate")(
    cc,
    "kCCNetworkStatus",
    "NotReachable ReachableViaWiFi ReachableViaWWAN"
)

return Network
