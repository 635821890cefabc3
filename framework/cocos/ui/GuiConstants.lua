-- The numbers that `ccui` widgets take and report. The misspellings are the engine's.

local enumerate = require("moonlens.enumerate")

-- 2.x has no `ccui` classes, so there the table starts here.
ccui = ccui or {}

ccui.BrightStyle = enumerate({}, "", "none normal highlight", -1)

for group, names in pairs({
    TextureResType = "localType plistType",
    TouchEventType = "began moved ended canceled",
    SizeType = "absolute percent",
    PositionType = "absolute percent",
    TextType = "SYSTEM TTF",
    CheckBoxEventType = "selected unselected",
    TextFiledEventType = "attach_with_ime detach_with_ime insert_text delete_backward",
    SliderEventType = "percentChanged slideBallDown slideBallUp slideBallCancel",
    LoadingBarDirection = "LEFT RIGHT",

    LayoutBackGroundColorType = "none solid gradient",
    LayoutType = "ABSOLUTE VERTICAL HORIZONTAL RELATIVE",
    LayoutParameterType = "none linear relative",
    LinearGravity = "none left top right bottom centerVertical centerHorizontal",
    RelativeAlign = [[alignNone
        alignParentTopLeft alignParentTopCenterHorizontal alignParentTopRight
        alignParentLeftCenterVertical centerInParent alignParentRightCenterVertical
        alignParentLeftBottom alignParentBottomCenterHorizontal alignParentRightBottom
        locationAboveLeftAlign locationAboveCenter locationAboveRightAlign
        locationLeftOfTopAlign locationLeftOfCenter locationLeftOfBottomAlign
        locationRightOfTopAlign locationRightOfCenter locationRightOfBottomAlign
        locationBelowLeftAlign locationBelowCenter locationBelowRightAlign]],

    ScrollViewDir = "none vertical horizontal both",
    ScrollviewEventType = [[scrollToTop scrollToBottom scrollToLeft scrollToRight scrolling
        bounceTop bounceBottom bounceLeft bounceRight containerMoved autoscrollEnded]],
    ScrollViewMoveDir = "none up down left right",
    ListViewMoveDirection = "none up down left right",
    PVTouchDir = "touchLeft touchRight touchUp touchDown",
    ListViewDirection = "none vertical horizontal",
    ListViewEventType = "ONSELECTEDITEM_START ONSELECTEDITEM_END",
    ListViewGravity = "left right centerHorizontal top bottom centerVertical",
    PageViewEventType = "turning",
    PageViewDirection = "NONE VERTICAL HORIZONTAL BOTH",
}) do
    ccui[group] = enumerate({}, "", names)
end

if ccui.LayoutComponent then
    ccui.LayoutComponent.HorizontalEdge = { None = 0, Left = 1, Right = 2, Center = 3 }
    ccui.LayoutComponent.VerticalEdge = { None = 0, Bottom = 1, Top = 2, Center = 3 }
end
