-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 5 --tap 100,100@2
local director, scene = cc.Director:getInstance(), cc.Scene:create()
local usual, own = director:getEventDispatcher(), cc.EventDispatcher:new()

local heard
local function listen(name)
    return cc.EventListenerCustom:create("ping", function()
        heard = heard .. name
    end)
end
local function ping(dispatcher)
    heard = ">"
    dispatcher:dispatchEvent(cc.EventCustom:new("ping"))
    return heard
end

local first, second = listen("a"), listen("b")
own:addEventListenerWithFixedPriority(first, 1)
own:addEventListenerWithFixedPriority(second, 2)
usual:addEventListenerWithFixedPriority(listen("u"), 1)
print(own:isEnabled(), ping(own)) -- prints: false >
own:setEnabled(true)
print(ping(own), ping(usual)) -- prints: >ab >u

usual:setPriority(first, 3)
usual:removeEventListener(second)
usual:removeCustomEventListeners("ping")
print(ping(own), usual:hasEventListener("ping"), own:hasEventListener("ping"))
-- prints: >ab false true
own:setPriority(first, 3)
print(ping(own)) -- prints: >ba
own:removeAllEventListeners()

local node = cc.Node:create():addTo(scene)
usual:addEventListenerWithSceneGraphPriority(listen("u"), node)
node:setEventDispatcher(own)
print(node:getEventDispatcher() == own, own:getReferenceCount(), usual:hasEventListener("ping"))
-- prints: true 2 false
own:addEventListenerWithSceneGraphPriority(listen("n"), node)
print(ping(own)) -- prints: >

-- The scene resumes its listeners only in the director's dispatcher, and fingers go only there.
own:addEventListenerWithSceneGraphPriority(listen("s"), scene)
local touches = cc.EventListenerTouchOneByOne:create()
touches:registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN)
own:addEventListenerWithSceneGraphPriority(touches, node)

scene:onNodeEvent("enterTransitionFinish", function()
    print(ping(own)) -- prints: >n
    own:resumeEventListenersForTarget(scene)
    print(ping(own)) -- prints: >ns
    node:pause()
    print(ping(own)) -- prints: >s
    node:resume()
end)

local brief, kept = cc.EventDispatcher:new(), listen("k")
kept:retain()
brief:addEventListenerWithFixedPriority(kept, 1)
scene:onUpdate(function()
    print(tolua.isnull(brief), kept:getReferenceCount()) -- prints: true 1
    scene:unscheduleUpdate()
end)
director:runWithScene(scene)
