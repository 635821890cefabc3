-- A colour's channels run from 0 to 255 ("3b" and "4b") or from 0 to 1 ("4f"), and its table does
-- not say which. Only a fraction gives it away, so {r = 1, g = 0, b = 0} is taken for near black.

---@param color table
---@return boolean
local function hasFractions(color)
    local isSmall = math.max(color.r, color.g, color.b) <= 1
    return isSmall and (color.r % 1 ~= 0 or color.g % 1 ~= 0 or color.b % 1 ~= 0)
end

---@param alpha number?
---@return number alpha from 0 to 255
local function alphaAsByte(alpha)
    if not alpha then
        return 255
    end
    return (alpha <= 1 or alpha % 1 ~= 0) and alpha * 255 or alpha
end

---@param color table of any of the three kinds
---@param kind "3b"|"4b"|"4f"
---@return table
function cc.convertColor(color, kind)
    local isColor = type(color) == "table" and color.r and color.g and color.b
    assert(isColor, "cc.convertColor() - invalid input color")

    local r, g, b = color.r, color.g, color.b
    if kind == "4f" then
        local full = hasFractions(color) and 1 or 255
        -- A slip of the original: a colour with no opacity gets 255 here too, and not 1.
        local alpha = color.a and alphaAsByte(color.a) / 255 or 255
        return cc.c4f(r / full, g / full, b / full, alpha)
    end
    if hasFractions(color) then
        r, g, b = math.ceil(r * 255), math.ceil(g * 255), math.ceil(b * 255)
    end
    if kind == "3b" then
        return cc.c3b(r, g, b)
    elseif kind == "4b" then
        return cc.c4b(r, g, b, alphaAsByte(color.a))
    end
    error("cc.convertColor() - invalid type " .. tostring(kind), 0)
end

cc.WHITE = cc.c3b(255, 255, 255)
cc.YELLOW = cc.c3b(255, 255, 0)
cc.GREEN = cc.c3b(0, 255, 0)
cc.BLUE = cc.c3b(0, 0, 255)
cc.RED = cc.c3b(255, 0, 0)
cc.MAGENTA = cc.c3b(255, 0, 255)
cc.BLACK = cc.c3b(0, 0, 0)
cc.ORANGE = cc.c3b(255, 127, 0)
cc.GRAY = cc.c3b(166, 166, 166)

---@param source integer such as `gl.SRC_ALPHA`
---@param destination integer
---@return { src: integer, dst: integer }
function cc.blendFunc(source, destination)
    return { src = source, dst = destination }
end
