-- The engine's constants are globals. quick repeats many in `cc`, without their "k" or "kCC".

local enumerate = require("moonlens.enumerate")

---@param prefix string
---@param names string
---@param first integer?
local function define(prefix, names, first)
    enumerate(_G, prefix, names, first)
    enumerate(cc, (prefix:gsub("^kCC", ""):gsub("^k", "")), names, first)
end

-- The device and its screen
define("kTarget", "Windows Linux MacOS Android Iphone Ipad BlackBerry NaCl Emscripten Tizen")
define("kLanguage", "English Chinese French Italian German Spanish Russian Korean Japanese")
define("kLanguage", "Hungarian Portuguese Arabic ChineseTW", 9)
define("kResolution", "ExactFit NoBorder ShowAll FixedHeight FixedWidth UnKnown")
enumerate(_G, "kCCDirectorProjection", "2D 3D Custom")
kCCDirectorProjectionDefault = 1

-- Input
define("kCCTouches", "AllAtOnce OneByOne")
enumerate(_G, "kType", "BackClicked MenuClicked", 1)
enumerate(cc, "Keypad", "BackClicked MenuClicked", 1)
enumerate(_G, "NODE_", "EVENT ENTER_FRAME_EVENT TOUCH_EVENT TOUCH_CAPTURE_EVENT")
enumerate(_G, "", "MENU_ITEM_CLICKED_EVENT ACCELERATE_EVENT KEYPAD_EVENT", 4)

-- Tile maps
enumerate(_G, "CCTMXOrientation", "Ortho Hex Iso")
kCCTMXTileHorizontalFlag = 0x80000000
kCCTMXTileVerticalFlag = 0x40000000
kCCTMXTileDiagonalFlag = 0x20000000

-- Text
define("kCCTextAlignment", "Left Center Right")
define("kCCVerticalTextAlignment", "Top Center Bottom")
define("kCCLabel", "AutomaticWidth", -1)
enumerate(_G, "kKeyboardReturnType", "Default Done Send Search Go")
enumerate(_G, "kEditBoxInputMode", "Any EmailAddr Numeric PhoneNumber Url Decimal SingleLine")
enumerate(_G, "kEditBoxInputFlag", "Password Sensitive")
enumerate(_G, "kEditBoxInputFlagInitialCaps", "Word Sentence AllCharacters", 2)

-- Images
local PIXEL_FORMATS = "RGBA8888 RGB888 RGB565 A8 I8 AI88 RGBA4444 RGB5A1 PVRTC4 PVRTC2"
define("kCCTexture2DPixelFormat_", PIXEL_FORMATS)
define("kCCTexture2DPixelFormat_", "Default")
enumerate(_G, "kTexture2DPixelFormat_", PIXEL_FORMATS)
kTexture2DPixelFormat_Default = 0
enumerate(_G, "kFmt", "Jpg Png Tiff Webp RawData UnKnown")
enumerate(cc, "ImageFormat", "Jpg Png Tiff Webp RawData UnKnown")

local BLEND_FACTORS = [[ZERO ONE SRC_COLOR ONE_MINUS_SRC_COLOR SRC_ALPHA ONE_MINUS_SRC_ALPHA
    DST_ALPHA ONE_MINUS_DST_ALPHA DST_COLOR ONE_MINUS_DST_COLOR]]

for name in BLEND_FACTORS:gmatch("%S+") do
    _G["GL_" .. name], gl["GL_" .. name] = gl[name], gl[name]
end

-- Effects
define("kCCProgressTimerType", "Radial Bar")
enumerate(_G, "kCCTransitionOrientation", "LeftOver RightOver")
enumerate(_G, "kCCTransitionOrientation", "UpOver DownOver")
enumerate(_G, "kCCParticleMode", "Gravity Radius")
enumerate(_G, "kCCPositionType", "Free Relative Grouped")
kCCParticleDurationInfinity, kParticleDurationInfinity = -1, -1
kCCParticleStartSizeEqualToEndSize, kParticleStartSizeEqualToEndSize = -1, -1
kCCParticleStartRadiusEqualToEndRadius = -1

-- Physics
enumerate(_G, "", "UNKNOWN PIN_JOINT SLIDE_JOINT PIVOT_JOINT GROOVE_JOINT DAMPED_SPRING")
enumerate(_G, "", "DAMPED_ROTARY_SPRING ROTARY_LIMIT RATCHET_JOINT GEAR_JOINT SIMPLE_MOTOR", 6)

-- Controls
enumerate(_G, "kCCScrollViewDirection", "None Horizontal Vertical Both", -1)
enumerate(_G, "kScrollView", "Scroll Zoom")
enumerate(_G, "kCCTableViewFill", "TopDown BottomUp")
table.merge(CCScrollView, enumerate({}, "kScrollView", "Scroll Zoom"))
require("moonlens.oldControlFlags")
