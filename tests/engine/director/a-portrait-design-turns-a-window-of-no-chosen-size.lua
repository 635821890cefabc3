-- run: --dialect cocos3
local director = cc.Director:getInstance()
local view = director:getOpenGLView()

view:setDesignResolutionSize(320, 480, cc.ResolutionPolicy.FIXED_WIDTH)
print(director:getWinSize().height) -- prints: 480

view:setFrameSize(960, 480)
view:setDesignResolutionSize(320, 480, cc.ResolutionPolicy.FIXED_WIDTH)
print(director:getWinSize().height) -- prints: 160
