-- run: --frames 1
local scene, child = cc.Scene:create(), cc.Node:create()
child:registerScriptHandler(function(event)
    if event == "enter" then
        print(child:isRunning(), scene:isRunning()) -- prints: true false
    end
end)
cc.Director:getInstance():runWithScene(scene:addChild(child))
