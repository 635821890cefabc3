-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local function show(point)
    print(("%g %g"):format(point.x, point.y))
end

local function sized(widget, width, height)
    widget:setContentSize(width, height)
    return widget
end

-- The picture keeps its natural size, yet its child hears of a change.
local picture, child = ccui.ImageView:create("coin.png"), sized(ccui.Layout:create(), 32, 16)
picture:addChild(child)
picture:setContentSize(200, 200)
show(child:getSizePercent()) -- prints: 0.5 0.25

local scene, empty =
    cc.Scene:create(), ccui.Layout:create():addChild(sized(ccui.Layout:create(), 9, 9))
local panel = sized(ccui.VBox:create(), 100, 100):addChild(sized(ccui.Layout:create(), 50, 25))
scene:addChild(empty):addChild(panel):onNodeEvent("enterTransitionFinish", function()
    -- Shrinking to nothing loses the share.
    local shrinking = empty:getChildren()[1]
    shrinking:setSizePercent(cc.p(0.5, 0.5))
    show(shrinking:getSizePercent()) -- prints: 0 0

    -- A column does not tell a child that it has moved. A row does, although it moves it no further.
    local placed = panel:getChildren()[1]
    panel:forceDoLayout()
    show(placed:getPositionPercent()) -- prints: 0 0
    panel:setLayoutType(ccui.LayoutType.HORIZONTAL)
    panel:forceDoLayout()
    show(placed:getPositionPercent()) -- prints: 0 0.75
end)
cc.Director:getInstance():runWithScene(scene)
