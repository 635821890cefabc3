-- Where the geometry of cocos2d-x 3.3 differs from that of the versions before and after it.

---As in 3.3, this finds only a crossing at `c` itself, and misses the rest of `c` to `d`.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return boolean
local function crossesAtStart(a, b, c, d)
    local meet, alongFirst, alongSecond = cc.pIsLineIntersect(a, b, c, d)
    return meet and alongFirst >= 0 and alongFirst <= 1 and alongSecond == 0
end

cc.pIsSegmentIntersect = crossesAtStart
