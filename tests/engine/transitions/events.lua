-- The slide takes seven steps, and the hand-over waits one more frame.
-- run: --frames 20
local director = cc.Director:getInstance()
local function watched(name)
    local scene = cc.Scene:create()
    scene:registerScriptHandler(function(event)
        print(director:getTotalFrames() + 1, name, event)
    end)
    return scene
end

local old = watched("old")
old:runAction(cc.CallFunc:create(function()
    director:replaceScene(cc.TransitionSlideInL:create(0.095, watched("new")))
end))
director:runWithScene(old)
-- prints: 1 old enter
-- prints: 1 old enterTransitionFinish
-- prints: 2 old exitTransitionStart
-- prints: 2 new enter
-- prints: 10 old exit
-- prints: 10 new enterTransitionFinish
-- prints: 10 old cleanup
