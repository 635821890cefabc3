-- run: --frames 2
-- prints: child.enter parent.enter child.enterTransitionFinish parent.enterTransitionFinish
-- prints: child.exitTransitionStart parent.exitTransitionStart child.exit parent.exit parent.cleanup child.cleanup
local heard = {}

local function node(name)
    local made = cc.Node:create()
    made:addNodeEventListener(0, function(event)
        heard[#heard + 1] = name .. "." .. event.name
    end)
    return made
end

local function report()
    print(table.concat(heard, " "))
    heard = {}
end

local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
scene:scheduleUpdateWithPriorityLua(function()
    scene:unscheduleUpdate()
    local late = node("parent")
    late:addChild(node("child"))
    scene:addChild(late)
    report()
    late:removeFromParent()
    report()
    assert(late:getParent() == nil)
end, 0)
