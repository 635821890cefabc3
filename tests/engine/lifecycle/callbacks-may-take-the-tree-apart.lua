-- run: --frames 3
local scene, group = cc.Scene:create(), cc.Node:create()
for tag = 1, 3 do
    local child = cc.Node:create()
    group:addChild(child, 0, tag)
    child:registerScriptHandler(function(event)
        if event == "exit" then
            print("exit", tag)
            group:removeChildByTag(2)
        end
        if event == "cleanup" and tag == 1 then
            group:release()
        end
    end)
end
cc.Director:getInstance():runWithScene(scene:addChild(group))

scene:scheduleUpdateWithPriorityLua(function()
    scene:unscheduleUpdate()
    group:removeFromParent()
    -- prints: exit 1
    -- prints: exit 3
    print(tolua.isnull(group), scene:getChildrenCount()) -- prints: true 1
end, 0)
