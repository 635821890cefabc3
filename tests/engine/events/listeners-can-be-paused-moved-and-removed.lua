-- run: --dialect cocos3 --frames 5
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local dispatcher, heard = scene:getEventDispatcher(), {}
local function listener(name)
    return cc.EventListenerCustom:create("ping", function(event)
        heard[#heard + 1] = event:getCurrentTarget() and name .. "!" or name
    end)
end
local function ping()
    heard = {}
    dispatcher:dispatchEvent(cc.EventCustom:new("ping"))
    print("heard", table.concat(heard, " "), dispatcher:hasEventListener("ping"))
end

performWithDelay(scene, function()
    local early, late, child = listener("early"), listener("late"), cc.Node:create()
    scene:addChild(child)
    dispatcher:addEventListenerWithFixedPriority(early, -1)
    dispatcher:addEventListenerWithFixedPriority(late, 1)
    dispatcher:addEventListenerWithSceneGraphPriority(listener("child"), child)
    ping() -- prints: heard early child! late true
    dispatcher:setPriority(early, 2):pauseEventListenersForTarget(scene, true)
    ping() -- prints: heard late early true
    dispatcher:resumeEventListenersForTarget(child)
    print(late:setEnabled(false):isEnabled(), late:checkAvailable()) -- prints: false true
    ping() -- prints: heard child! early true
    print(dispatcher:setEnabled(false):isEnabled()) -- prints: false
    ping() -- prints: heard  true
    dispatcher:setEnabled(true):removeEventListenersForTarget(child)
    ping() -- prints: heard early true

    -- A listener of a node that is not running waits to be resumed, even if its node has been.
    local idle = cc.Node:create():resume()
    dispatcher:addEventListenerWithSceneGraphPriority(listener("idle"), idle)
    ping() -- prints: heard early true
    idle:resume()
    ping() -- prints: heard idle! early true
    dispatcher:removeAllEventListeners()
    ping() -- prints: heard  false
end, 0)
