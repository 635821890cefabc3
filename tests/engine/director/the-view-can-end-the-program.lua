-- run: --dialect cocos3 --frames 5
local director = cc.Director:getInstance()
director:runWithScene(cc.Scene:create())
director:getScheduler():scheduleScriptFunc(function()
    print("once") -- prints: once
    director:getOpenGLView():setFrameZoomFactor(1):endToLua()
end, 0, false)
