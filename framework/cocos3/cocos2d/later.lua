-- What the engine's constants and values gained after 3.3.

local enumerate = require("moonlens.enumerate")
local unsupported = require("moonlens.unsupported")

-- Dutch came in ahead of Russian, and moved the rest up by one.
enumerate(cc, "LANGUAGE_", "DUTCH RUSSIAN KOREAN JAPANESE HUNGARIAN PORTUGUESE ARABIC", 6)
enumerate(cc, "LANGUAGE_", "NORWEGIAN POLISH TURKISH UKRAINIAN ROMANIAN BULGARIAN", 13)

cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE = cc.Handler.EVENT_PHYSICS_CONTACT_SEPERATE

ccui.RadioButtonEventType = enumerate({}, "", "selected unselected")
ccui.RadioButtonGroupEventType = enumerate({}, "", "select_changed")

-- The names that these two had before they joined `ccui`
cc.Scale9Sprite, cc.EditBox = ccui.Scale9Sprite, ccui.EditBox

-- The arithmetic of 3D scenes
unsupported(
    cc,
    "cc",
    { "vec3add", "vec3sub", "vec3mul", "vec3dot", "quaternion_createFromAxisAngle" }
)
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
