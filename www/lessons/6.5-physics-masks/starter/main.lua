local HERO, COIN, GROUND = 1, 2, 4

local scene = cc.Scene:createWithPhysics()
scene:getPhysicsWorld():setGravity(cc.p(0, -900))

local function add(image, y, category)
    local sprite = display.newSprite(image, 480, y):addTo(scene)
    local body = cc.PhysicsBody:createBox(sprite:getContentSize(), cc.PhysicsMaterial(1, 0, 1))
    body:setDynamic(category == HERO)
    body:setCategoryBitmask(category)
    sprite:setPhysicsBody(body)
    return sprite
end

local hero = add("hero.png", 560, HERO)
local coin = add("coin.png", 320, COIN)
add("tile.png", 60, GROUND)

local listener = cc.EventListenerPhysicsContact:create()
listener:registerScriptHandler(function()
    print("collected")
    coin:hide()
    return true
end, cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)

return scene
