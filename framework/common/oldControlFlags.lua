-- 2.x's names for the states and events of a control.

local enumerateFlags = require("moonlens.enumerateFlags")

enumerateFlags(_G, "CCControlState", "Normal Highlighted Disabled Selected")
enumerateFlags(
    _G,
    "CCControlEvent",
    [[TouchDown TouchDragInside TouchDragOutside TouchDragEnter TouchDragExit
    TouchUpInside TouchUpOutside TouchCancel ValueChanged]]
)
