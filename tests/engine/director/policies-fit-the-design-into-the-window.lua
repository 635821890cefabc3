local director = cc.Director:getInstance()
local view = director:getOpenGLView()
view:setFrameSize(1200, 600)

local function fit(policy)
    view:setDesignResolutionSize(300, 200, cc.ResolutionPolicy[policy])
    local size, visible = director:getWinSize(), view:getVisibleRect()
    print(size.width, size.height, visible.y, visible.height, view:getScaleX(), view:getScaleY())
end

fit("EXACT_FIT") -- prints: 300 200 0 200 4 3
fit("NO_BORDER") -- prints: 300 200 25 150 4 4
fit("SHOW_ALL") -- prints: 300 200 0 200 3 3
fit("FIXED_HEIGHT") -- prints: 400 200 0 200 3 3
fit("FIXED_WIDTH") -- prints: 300 150 0 150 4 4
assert(director:convertToGL(cc.p(0, 10)).y == 140)
