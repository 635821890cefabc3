-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local view = cc.Director:getInstance():getOpenGLView()
for _, name in ipairs({ "EXACT_FIT", "NO_BORDER", "SHOW_ALL", "FIXED_HEIGHT", "FIXED_WIDTH" }) do
    view:setDesignResolutionSize(480, 480, cc.ResolutionPolicy[name])
    local design, size, origin =
        view:getDesignResolutionSize(), view:getVisibleSize(), view:getVisibleOrigin()
    local port = view:getViewPortRect()
    local figures = ("%.0f "):rep(10):format(
        design.width,
        design.height,
        size.width,
        size.height,
        origin.x,
        origin.y,
        port.x,
        port.y,
        port.width,
        port.height
    )
    print((figures:gsub("%-0 ", "0 ")) .. view:getResolutionPolicy())
end
assert(view:getContentScaleFactor() == 1)
print(view:getFrameZoomFactor(), view:isRetinaDisplay(), view:isOpenGLReady())
-- prints: 480 480 480 480 0 0 0 0 960 640 0
-- prints: 480 480 480 320 0 80 0 -160 960 960 1
-- prints: 480 480 480 480 0 0 160 0 640 640 2
-- prints: 720 480 720 480 0 0 0 0 960 640 3
-- prints: 480 320 480 320 0 0 0 0 960 640 4
-- prints: 1 false true
