---@alias cc.Color { r: number, g: number, b: number, a: number? }

---A colour with channels from 0 to 255.
---@param red number
---@param green number
---@param blue number
---@return cc.Color
function cc.c3b(red, green, blue)
    return { r = red, g = green, b = blue }
end

---A colour with channels and opacity from 0 to 255.
---@param red number
---@param green number
---@param blue number
---@param alpha number
---@return cc.Color
function cc.c4b(red, green, blue, alpha)
    return { r = red, g = green, b = blue, a = alpha }
end

---A colour with channels and opacity from 0 to 1, as DrawNode takes.
---@param red number
---@param green number
---@param blue number
---@param alpha number
---@return cc.Color
function cc.c4f(red, green, blue, alpha)
    return { r = red, g = green, b = blue, a = alpha }
end

---@param color cc.Color
---@return cc.Color
function cc.c4bFromc3b(color)
    return cc.c4b(color.r, color.g, color.b, 255)
end

---@param color cc.Color
---@return cc.Color
function cc.c4bFromc4f(color)
    return cc.c4b(color.r * 255, color.g * 255, color.b * 255, color.a * 255)
end

---@param color cc.Color
---@return cc.Color
function cc.c4fFromc3b(color)
    return cc.c4f(color.r / 255, color.g / 255, color.b / 255, 1)
end

---@param color cc.Color
---@return cc.Color
function cc.c4fFromc4b(color)
    return cc.c4f(color.r / 255, color.g / 255, color.b / 255, color.a / 255)
end

---A constructor that files its arguments under the given names, in order.
---@param ... string
---@return fun(...): table
local function record(...)
    local fields = { ... }
    return function(...)
        local result = {}
        for position, field in ipairs(fields) do
            result[field] = select(position, ...)
        end
        return result
    end
end

cc.vec3 = record("x", "y", "z")
cc.vec4 = record("x", "y", "z", "w")
cc.quaternion = record("x", "y", "z", "w")
cc.vertex2F = record("x", "y")
cc.Vertex3F = record("x", "y", "z")
cc.tex2F = record("u", "v")
cc.PointSprite = record("pos", "color", "size")
cc.Quad2 = record("tl", "tr", "bl", "br")
cc.Quad3 = record("tl", "tr", "bl", "br")
cc.T2F_Quad = record("bl", "br", "tl", "tr")
cc.V2F_C4B_T2F = record("vertices", "colors", "texCoords")
cc.V2F_C4F_T2F = record("vertices", "colors", "texCoords")
cc.V3F_C4B_T2F = record("vertices", "colors", "texCoords")
cc.V2F_C4B_T2F_Quad = record("bl", "br", "tl", "tr")
cc.V2F_C4F_T2F_Quad = record("bl", "br", "tl", "tr")
cc.V3F_C4B_T2F_Quad = record("tl", "bl", "tr", "br")
cc.AnimationFrameData = record("texCoords", "delay", "size")
cc.PhysicsMaterial = record("density", "restitution", "friction")

---The same direction with length 1. A vector with no length is returned as it is.
---@param vector { x: number, y: number, z: number }
---@return { x: number, y: number, z: number }
function cc.vec3normalize(vector)
    local length = math.sqrt(vector.x ^ 2 + vector.y ^ 2 + vector.z ^ 2)
    if length == 0 then
        return vector
    end
    return cc.vec3(vector.x / length, vector.y / length, vector.z / length)
end

cc.mat4 = require("moonlens.unsupported")(
    {},
    "cc.mat4",
    { "new", "getInversed", "transformVector" }
)
