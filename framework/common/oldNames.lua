-- The names of cocos2d-x 2.x. Tutorials mix them freely with the newer ones, so both work here.

local enumerate = require("moonlens.enumerate")
local ignored = require("moonlens.ignored")
local unsupported = require("moonlens.unsupported")

-- CCNode is cc.Node, CCMoveTo is cc.MoveTo, and so on.
for name, member in pairs(cc) do
    if type(member) == "table" and rawget(member, ".isclass") then
        _G["CC" .. name] = member
    end
end

CCObject, CCCallFuncN, CCEGLView = cc.Ref, cc.CallFunc, cc.GLView
CCNodeRGBA, CCLayerRGBA, SimpleAudioEngine = cc.Node, cc.Layer, cc.SimpleAudioEngine
cc.NodeRGBA, cc.LayerRGBA, cc.EGLView = cc.Node, cc.Layer, cc.GLView
CCLuaLoadChunksFromZIP = cc.LuaLoadChunksFromZIP

ccp, CCPoint, CCPointMake = cc.p, cc.p, cc.p
CCSize, CCSizeMake = cc.size, cc.size
CCRect, CCRectMake = cc.rect, cc.rect
ccc3, ccc4, ccc4f = cc.c3b, cc.c4b, cc.c4f
cc.c3, cc.c4 = cc.c3b, cc.c4b

ccc4FFromccc3B, ccc4FFromccc4B, ccc4BFromccc4F = cc.c4fFromc3b, cc.c4fFromc4b, cc.c4bFromc4f
vertex2, vertex3, tex2 = cc.vertex2F, cc.Vertex3F, cc.tex2F

-- Most of these kept their names: ccpAdd is cc.pAdd.
for name in
    ([[Add Sub Midpoint Dot Cross Perp Project Rotate Unrotate LengthSQ DistanceSQ Normalize
    ForAngle FromSize Lerp FuzzyEqual RotateByAngle]]):gmatch("%S+")
do
    _G["ccp" .. name] = cc["p" .. name]
end
ccpMult, ccpRPerp, ccpClamp, ccpToAngle = cc.pMul, cc.RPerp, cc.pGetClampPoint, cc.pToAngleSelf
ccpLength, ccpDistance = cc.pGetLength, cc.pGetDistance
ccpAngle, ccpAngleSigned = cc.pGetAngle, cc.pGetAngle
ccpLineIntersect, ccpSegmentIntersect = cc.pIsLineIntersect, cc.pIsSegmentIntersect
ccpIntersectPoint = cc.pGetIntersectPoint

---@param point cc.Point
---@return cc.Point
function ccpNeg(point)
    return cc.pSub(cc.p(0, 0), point)
end

---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function ccpCompMult(a, b)
    return cc.p(a.x * b.x, a.y * b.y)
end

---Gives old names to constants: with "kCCTouches" and "TOUCHES_", OneByOne is for ONE_BY_ONE.
---@param oldPrefix string
---@param prefix string
---@param names string separated by white space
local function rename(oldPrefix, prefix, names)
    for name in names:gmatch("%S+") do
        _G[oldPrefix .. name] = cc[prefix .. name:gsub("(%l)(%u)", "%1_%2"):upper()]
    end
end

rename("kCCTextAlignment", "TEXT_ALIGNMENT_", "Left Center Right")
rename("kCCVerticalTextAlignment", "VERTICAL_TEXT_ALIGNMENT_", "Top Center Bottom")
rename("kCCProgressTimerType", "PROGRESS_TIMER_TYPE_", "Radial Bar")
rename("kCCTransitionOrientation", "TRANSITION_ORIENTATION_", "LeftOver RightOver UpOver DownOver")
rename("kCCTouches", "TOUCHES_", "AllAtOnce OneByOne")
rename("kCCPositionType", "POSITION_TYPE_", "Free Relative Grouped")
rename("kCCParticle", "PARTICLE_", "ModeGravity ModeRadius DurationInfinity")
rename("kCCParticleStart", "PARTICLE_START_", "SizeEqualToEndSize RadiusEqualToEndRadius")
rename("kCCMenu", "MENU_", "StateWaiting StateTrackingTouch HandlerPriority")
rename("kCC", "", "NodeTagInvalid NodeOnEnter NodeOnExit ActionTagInvalid LabelAutomaticWidth")
rename("kCCImageFormat", "IMAGE_FORMAT_", "JPEG PNG")
rename("kCCDirectorProjection", "DIRECTOR_PROJECTION_", "2D 3D Custom Default")
rename("kCCScrollViewDirection", "SCROLLVIEW_DIRECTION_", "Horizontal Vertical")
rename("kCCControlStepperPart", "CONTROL_STEPPER_PART_", "Minus Plus None")
rename("kLanguage", "LANGUAGE_", "English Chinese French Italian German Spanish Russian Korean")
rename("kLanguage", "LANGUAGE_", "Japanese Hungarian Portuguese Arabic")
enumerate(_G, "kTarget", "Windows Linux MacOS Android Iphone Ipad BlackBerry")
enumerate(_G, "kCCTableViewFill", "TopDown BottomUp")
enumerate(
    _G,
    "kCCTexture2DPixelFormat_",
    "RGBA8888 RGB888 RGB565 A8 I8 AI88 RGBA4444 RGB5A1 PVRTC4",
    2
)
kCCTexture2DPixelFormat_Default, kCCTexture2DPixelFormat_PVRTC2 = 0, 12

require("moonlens.oldControlFlags")

-- Drawing straight to the screen, which only the `draw` of a node in C++ can do.
local DRAWING = "Point Points Line Rect SolidRect Poly SolidPoly Circle SolidCircle QuadBezier "
    .. "CubicBezier CatmullRom CardinalSpline Color4B Color4F"
cc.DrawPrimitives = unsupported({}, "cc.DrawPrimitives", { "setPointSize" })
CCDrawPrimitives = cc.DrawPrimitives
for name in DRAWING:gmatch("%S+") do
    unsupported(cc.DrawPrimitives, "cc.DrawPrimitives", { "draw" .. name })
    _G["ccDraw" .. name] = cc.DrawPrimitives["draw" .. name]
end

-- CocosBuilder's files. A program lists its controllers in `ccb` before it loads any.
ccb = ccb or {}
unsupported(_G, nil, { "CCBReaderLoad" })

for name, number in pairs(gl) do
    _G["GL_" .. name] = number
end

---@param text any
function CCLuaLog(text)
    print(text)
end

-- Old method names. The engine answers to the rest of them itself.
cc.Application.sharedApplication = cc.Application.getInstance
cc.Director.sharedDirector = cc.Director.getInstance
cc.UserDefault.sharedUserDefault = cc.UserDefault.getInstance
cc.Node.boundingBox = cc.Node.getBoundingBox
cc.Node.getZOrder, cc.Node.setZOrder = cc.Node.getLocalZOrder, cc.Node.setLocalZOrder
cc.Node.removeFromParentAndCleanup = cc.Node.removeFromParent
cc.Node.removeAllChildrenWithCleanup = cc.Node.removeAllChildren
cc.ScrollView.kScrollViewScroll = cc.SCROLLVIEW_SCRIPT_SCROLL
cc.ScrollView.kScrollViewZoom = cc.SCROLLVIEW_SCRIPT_ZOOM
cc.TableView.kTableViewScroll = cc.SCROLLVIEW_SCRIPT_SCROLL
cc.TableView.kTableViewZoom = cc.SCROLLVIEW_SCRIPT_ZOOM
cc.TableView.kTableCellTouched = cc.TABLECELL_TOUCHED
cc.TableView.kTableCellSizeForIndex = cc.TABLECELL_SIZE_FOR_INDEX
cc.TableView.kTableCellSizeAtIndex = cc.TABLECELL_SIZE_AT_INDEX
cc.TableView.kNumberOfCellsInTableView = cc.NUMBER_OF_CELLS_IN_TABLEVIEW

local warnOfPriority =
    ignored.wholly("cc.Menu:setHandlerPriority", "since 3.0, the menu in front is tried first")

function cc.Menu.setHandlerPriority()
    warnOfPriority()
end

function cc.TextureCache:dumpCachedTextureInfo()
    print(self:getCachedTextureInfo())
end
