-- What the original has in C++, and Moonlens in Lua. A game's own framework stands on this too.

require("cocos.cocos2d.OpenglConstants")
require("cocos.cocos2d.openglCalls")
require("cocos.cocos2d.archives")
require("moonlens.physics")
require("moonlens.studio.init")

PHYSICS_INFINITY = 3.4028234663852886e38
LuaObjcBridge = require("moonlens.desktop.LuaObjcBridge")

cc.utils.captureScreen = require("moonlens.captureScreen")
cc.Downloader = require("moonlens.offline.Downloader")
require("moonlens.offline.init")

---What the engine's own `cc.pIsLineIntersect` calls: whether the endless lines through a, b and
---through c, d cross, and how far along each they do.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return boolean cross
---@return number alongFirst
---@return number alongSecond
function vec2_isLineIntersect(a, b, c, d)
    local first, second, gap = cc.pSub(b, a), cc.pSub(d, c), cc.pSub(a, c)
    local turn = cc.pCross(first, second)
    if turn == 0 then
        return false, 0, 0
    end
    return true, cc.pCross(second, gap) / turn, cc.pCross(first, gap) / turn
end
