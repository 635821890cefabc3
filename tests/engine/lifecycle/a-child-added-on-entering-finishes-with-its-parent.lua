-- run: --frames 1
local scene, child = cc.Scene:create(), cc.Node:create()
child:registerScriptHandler(print)
scene:registerScriptHandler(function(event)
    if event == "enter" then
        scene:addChild(child) -- prints: enter
        print("added") -- prints: added
    end
end)
cc.Director:getInstance():runWithScene(scene) -- prints: enterTransitionFinish
