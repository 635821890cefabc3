-- Each ends with the new scene running, in its place, and the old one freed.
-- run: --frames 400
local director = cc.Director:getInstance()
local kinds = string.gmatch(
    [[MoveInL MoveInR MoveInT MoveInB SlideInL SlideInR SlideInT SlideInB RotoZoom JumpZoom
    ShrinkGrow FlipX FlipY FlipAngular ZoomFlipX ZoomFlipY ZoomFlipAngular Fade CrossFade
    ProgressRadialCW ProgressRadialCCW ProgressHorizontal ProgressVertical ProgressInOut
    ProgressOutIn FadeTR FadeBL FadeUp FadeDown SplitCols SplitRows TurnOffTiles]],
    "%a+"
)

local old, new, count = nil, cc.Scene:create(), 0
director:runWithScene(new)
local timer
timer = director:getScheduler():scheduleScriptFunc(function()
    if director:getRunningScene() ~= new then
        return
    end
    assert(tolua.isnull(old) and new:isRunning() and new:isVisible())
    assert(new:getPositionX() == 0 and new:getScale() == 1 and new:getBoundingBox().width == 960)
    local kind = kinds()
    if not kind then
        print(count) -- prints: 32
        return director:getScheduler():unscheduleScriptEntry(timer)
    end
    old, new, count = new, cc.Scene:create(), count + 1
    director:replaceScene(cc["Transition" .. kind]:create(0.05, new))
end, 0, false)
-- warns: needs a mesh, so Moonlens shows a cross-fade
