-- run: --frames 2
local scene, heard = cc.Scene:create(), {}
local dispatcher = scene:getEventDispatcher()

local function listener(name)
    return cc.EventListenerCustom:create("ping", function(event)
        heard[#heard + 1] = name
        if event.stopAt == name then
            event:stopPropagation()
        end
    end)
end

local function ping(stopAt)
    local event = cc.EventCustom:new("ping")
    event.stopAt, heard = stopAt, {}
    dispatcher:dispatchEvent(event)
    print(table.concat(heard, " "))
end

local back, front = cc.Node:create(), cc.Node:create()
scene:addChild(front, 1):addChild(back)
dispatcher:addEventListenerWithFixedPriority(listener("late"), 1)
dispatcher:addEventListenerWithSceneGraphPriority(listener("back"), back)
dispatcher:addEventListenerWithSceneGraphPriority(listener("front"), front)
dispatcher:addEventListenerWithFixedPriority(listener("early"), -1)
ping() -- prints: early late

cc.Director:getInstance():runWithScene(scene)
scene:scheduleUpdateWithPriorityLua(function()
    ping() -- prints: early front back late
    ping("front") -- prints: early front
    front:removeFromParent()
    ping() -- prints: early back late
    dispatcher:removeCustomEventListeners("ping")
    dispatcher:addCustomEventListener("ping", function(event)
        heard[1] = event:getEventName()
    end)
    ping() -- prints: ping
end, 0)
