-- run: --frames 1
local scene, child = cc.Scene:create(), cc.Node:create()
child:registerScriptHandler(function(event)
    assert(event ~= "enter", "no entry") -- error: no entry
end)
scene:registerScriptHandler(print)
cc.Director:getInstance():runWithScene(scene:addChild(child))
-- prints: enter
-- prints: enterTransitionFinish
