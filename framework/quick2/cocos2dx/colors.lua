-- A colour is a userdata with the fields r, g, b and perhaps a. Those of a ccColor3B or ccColor4B
-- are whole numbers from 0 to 255, and those of a ccColor4F run from 0 to 1.

---@param red integer
---@param green integer
---@param blue integer
---@return cc.Color
function ccc3(red, green, blue)
    return ccColor3B(red, green, blue)
end

---@param red integer
---@param green integer
---@param blue integer
---@param alpha integer
---@return cc.Color
function ccc4(red, green, blue, alpha)
    return ccColor4B(red, green, blue, alpha)
end

---@param red number
---@param green number
---@param blue number
---@param alpha number
---@return cc.Color
function ccc4f(red, green, blue, alpha)
    return ccColor4F(red, green, blue, alpha)
end

---`==` on two userdata only asks whether they are the same one.
---@param one cc.Color
---@param other cc.Color
---@return boolean
function ccc3BEqual(one, other)
    return one.r == other.r and one.g == other.g and one.b == other.b
end

---@param one cc.Color
---@param other cc.Color
---@return boolean
function ccc4FEqual(one, other)
    return ccc3BEqual(one, other) and one.a == other.a
end

cc.c3, cc.c3b, cc.Color3BMake, cc.Color3B = ccc3, ccc3, ccc3, ccColor3B
cc.c4, cc.c4b, cc.Color4BMake, cc.Color4B = ccc4, ccc4, ccc4, ccColor4B
cc.c4f, cc.Color4FMake, cc.Color4F = ccc4f, ccc4f, ccColor4F
cc.Color3BEqual, cc.Color4FEqual = ccc3BEqual, ccc4FEqual

-- The conversions build their results with `cc.c4b` and `cc.c4f`, which now make userdata.
ccc4FFromccc3B, cc.Color4FFromColor3B = cc.c4fFromc3b, cc.c4fFromc3b
ccc4FFromccc4B, cc.Color4FFromColor4B = cc.c4fFromc4b, cc.c4fFromc4b
ccc4BFromccc4F, cc.Color4BFromColor4F = cc.c4bFromc4f, cc.c4bFromc4f

cc.BlendFunc, cc.TextureParams = ccBlendFunc, ccTexParams
