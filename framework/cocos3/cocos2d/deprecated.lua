-- The globals that 3.17 still keeps for games that began with 2.2's widgets, maps and armatures.

local enumerate = require("moonlens.enumerate")

enumerate(_G, "BRIGHT_", "NONE NORMAL HIGHLIGHT", -1)
enumerate(_G, "SCROLLVIEW_DIR_", "VERTICAL HORIZONTAL BOTH", 1)

for prefix, names in pairs({
    UI_TEX_TYPE_ = "LOCAL PLIST",
    TOUCH_EVENT_ = "BEGAN MOVED ENDED CANCELED",
    SIZE_ = "ABSOLUTE PERCENT",
    POSITION_ = "ABSOLUTE PERCENT",
    CHECKBOX_STATE_EVENT_ = "SELECTED UNSELECTED",
    TEXTFIELD_EVENT_ = "ATTACH_WITH_IME DETACH_WITH_IME INSERT_TEXT DELETE_BACKWARD",
    LAYOUT_ = "ABSOLUTE LINEAR_VERTICAL LINEAR_HORIZONTAL RELATIVE",
    LAYOUT_COLOR_ = "NONE SOLID GRADIENT",
    LAYOUT_PARAMETER_ = "NONE LINEAR RELATIVE",
    LISTVIEW_DIR_ = "NONE VERTICAL HORIZONTAL",
    LISTVIEW_MOVE_DIR_ = "NONE UP DOWN LEFT RIGHT",
    PAGEVIEW_EVENT_ = "TURNING",
    LoadingBarType = "Left",
    SCROLLVIEW_EVENT_ = [[SCROLL_TO_TOP SCROLL_TO_BOTTOM SCROLL_TO_LEFT SCROLL_TO_RIGHT SCROLLING
        BOUNCE_TOP BOUNCE_BOTTOM BOUNCE_LEFT BOUNCE_RIGHT CONTAINER_MOVED AUTOSCROLL_ENDED]],
}) do
    enumerate(_G, prefix, names)
end

for _, flip in ipairs({ "Horizontal", "Vertical", "Diagonal" }) do
    _G["kCCTMXTile" .. flip .. "Flag"] = cc["TMX_TILE_" .. flip:upper() .. "_FLAG"]
end
_G.kCCFlipedAll, _G.kCCFlippedMask = cc.FLIPED_ALL, cc.FLIPPED_MASK

for name in ("Armature ArmatureAnimation ArmatureDataManager BatchNode Bone Skin"):gmatch("%S+") do
    _G["CC" .. name] = ccs[name]
end

ccColor3B, ccColor4B, ccColor4F = cc.c3b, cc.c4b, cc.c4f
cc.ShaderCache = cc.GLProgramCache
