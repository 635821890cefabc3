local scene = display.newScene()

local function onTap(sprite, act)
    local listener = cc.EventListenerTouchOneByOne:create()
    listener:setSwallowTouches(true)
    listener:registerScriptHandler(function(touch)
        return cc.rectContainsPoint(sprite:getBoundingBox(), touch:getLocation())
    end, cc.Handler.EVENT_TOUCH_BEGAN)
    listener:registerScriptHandler(act, cc.Handler.EVENT_TOUCH_ENDED)
    sprite:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, sprite)
end

local shelf = display.newNode():move(480, 320):addTo(scene)
local moon = display.newSprite("moon.png", -200, 0):addTo(shelf)
local hero = display.newSprite("hero.png", 200, 0):addTo(shelf)

onTap(moon, function()
    print("moon")
end)
onTap(hero, function()
    print("hero")
end)

return scene
