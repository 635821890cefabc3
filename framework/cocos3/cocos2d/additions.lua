-- What the engine's constants and values gained after 3.3.

local enumerate = require("moonlens.enumerate")
local unsupported = require("moonlens.unsupported")

-- Dutch came in ahead of Russian, and moved the rest up by one.
enumerate(cc, "LANGUAGE_", "DUTCH RUSSIAN KOREAN JAPANESE HUNGARIAN PORTUGUESE ARABIC", 6)
enumerate(cc, "LANGUAGE_", "NORWEGIAN POLISH TURKISH UKRAINIAN ROMANIAN BULGARIAN BELARUSIAN", 13)

cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE = cc.Handler.EVENT_PHYSICS_CONTACT_SEPERATE

ccui.RadioButtonEventType = enumerate({}, "", "selected unselected")
ccui.RadioButtonGroupEventType = enumerate({}, "", "select_changed")

-- The names that these two had before they joined `ccui`
cc.Scale9Sprite, cc.EditBox = ccui.Scale9Sprite, ccui.EditBox

cc.LabelOverflow = enumerate({}, "", "NONE CLAMP SHRINK RESIZE_HEIGHT")
cc.MATRIX_STACK_TYPE = enumerate({}, "", "MODELVIEW PROJECTION TEXTURE")
cc.LightType = enumerate({}, "", "DIRECTIONAL POINT SPOT AMBIENT")
cc.BillBoard_Mode = enumerate({}, "", "VIEW_POINT_ORIENTED VIEW_PLANE_ORIENTED")

cc.ConfigType = enumerate({}, "", "NONE COCOSTUDIO")
ccexp.VideoPlayerEvent = enumerate({}, "", "PLAYING PAUSED STOPPED COMPLETED")

cc.CameraFlag, cc.LightFlag = { DEFAULT = 1 }, {}
for number = 1, 8 do
    cc.CameraFlag["USER" .. number] = 2 ^ number
end
for number = 0, 15 do
    cc.LightFlag["LIGHT" .. number] = 2 ^ number
end

cc.Layer.setKeypadEnabled = cc.Layer.setKeyboardEnabled
cc.Layer.isKeypadEnabled = cc.Layer.isKeyboardEnabled

-- Parallel lines no longer meet, even where they lie on one another.
cc.pIsLineIntersect = vec2_isLineIntersect

---@return number fraction from 0 to 1
function cc.random()
    return math.random()
end

---@alias cc.Vec3 { x: number, y: number, z: number }

---@param a cc.Vec3
---@param b cc.Vec3
---@return cc.Vec3
function cc.vec3add(a, b)
    return cc.vec3(a.x + b.x, a.y + b.y, a.z + b.z)
end

---@param a cc.Vec3
---@param b cc.Vec3
---@return cc.Vec3
function cc.vec3sub(a, b)
    return cc.vec3(a.x - b.x, a.y - b.y, a.z - b.z)
end

---@param vector cc.Vec3
---@param factor number
---@return cc.Vec3
function cc.vec3mul(vector, factor)
    return cc.vec3(vector.x * factor, vector.y * factor, vector.z * factor)
end

---@param a cc.Vec3
---@param b cc.Vec3
---@return number
function cc.vec3dot(a, b)
    return a.x * b.x + a.y * b.y + a.z * b.z
end

-- The rest of the arithmetic of 3D scenes
unsupported(cc, "cc", { "quaternion_createFromAxisAngle" })
unsupported(cc.mat4, "cc.mat4", {
    "createIdentity",
    "createRotation",
    "createRotationZ",
    "createTranslation",
    "decompose",
    "multiply",
    "setIdentity",
    "translate",
})
