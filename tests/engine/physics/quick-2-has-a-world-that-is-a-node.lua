-- Nodes are bound to bodies, and one listener hears every phase for two collision types.
-- run: --dialect quick2 --frames 5
local function show(...)
    local texts = {}
    for index, value in ipairs({ ... }) do
        local isNumber = type(value) == "number"
        texts[index] = isNumber and math.floor(value * 10 + 0.5) / 10 + 0 or tostring(value)
    end
    print(table.concat(texts, " "))
end

local scene, world = display.newScene(), CCPhysicsWorld:create(0, -600)
scene:addChild(world)
scene:addChild(world:createDebugNode())
local function step(count)
    for _ = 1, count do
        world:step(1 / 60)
    end
end

local floor, ball = world:createBoxBody(0, 900, 100), world:createCircleBody(2, 10)
local sprite = display.newNode():addTo(scene)
floor:setPosition(ccp(480, 50))
ball:bind(sprite)
ball:setPosition(100, 200)
show(sprite:getPosition()) -- prints: 100 200
show(ball:getMass(), ball:getInertia(), ball:getElasticity(), ball:getFriction()) -- prints: 2 100 0 0
step(10)
show(sprite:getPositionY(), ball:getVelocity()) -- prints: 192.5 0 -100

floor:setCollisionType(1)
floor:setElasticity(1)
floor:setFriction(1)
ball:setCollisionType(2)
ball:setElasticity(0.5)
world:addCollisionScriptListener(function(phase, event)
    show(phase, event:getBody1() == floor, event:isFirstContact(), event:getCount())
    if phase == "begin" then
        event:setUserData(sprite)
        show(event:getNormal(0).y, event:getPoint(0).x, event:getDepth(0))
        show(event:getBody2() == ball, event:getWorld() == world)
    elseif phase == "preSolve" and event:isFirstContact() then
        show(event:getElasticity(), event:getFriction(), event:getSurfaceVelocities().x)
        event:setElasticity(1)
        event:setFriction(1)
        event:setSurfaceVelocities(0, 0)
    elseif phase == "separate" then
        assert(event:getUserData() == sprite)
    end
    return true
end, 1, 2)
step(24)
-- prints: begin true true 1
-- prints: 1 100 -3.5
-- prints: true true
-- prints: preSolve true true 1
-- prints: 0.5 0 0
-- prints: postSolve true true 1
show(ball:getVelocity()) -- prints: 0 330
step(1) -- prints: separate true false 0
world:removeCollisionScriptListener(2, 1)
step(80)
world:removeAllCollisionListeners()

local function passes(prepare)
    local probe = world:createBoxBody(1, 10, 10)
    probe:setPosition(300, 110)
    prepare(probe)
    step(30)
    local hasPassed = probe:getPositionY() < 100
    probe:removeSelf()
    return hasPassed
end
floor:setCollisionGroup(4)
floor:setCollisionLayers(1)
show(passes(function() end)) -- prints: false
for setter, value in pairs({ setCollisionGroup = 4, setCollisionLayers = 2, setIsSensor = true }) do
    assert(passes(function(probe)
        probe[setter](probe, value)
    end))
end
show(floor:getCollisionType(), floor:getCollisionGroup(), floor:getCollisionLayers()) -- prints: 1 4 1

ball:setTag(7)
ball:setName("ball")
show(world:getBodyByTag(ball:getTag()):getName(), ball:getNode() == sprite) -- prints: ball true
world:removeBodyByTag(7)
show(world:getAllBodies():count(), ball:getNode() == nil, floor:isSensor()) -- prints: 1 true false
world:removeBody(floor)

world:setGravity(0, 0)
world:setDamping(0.5)
world:setIdleSpeedThreshold(3)
show(world:getDamping(), world:getIdleSpeedThreshold(), world:getGravity()) -- prints: 0.5 3 0 0
local puck = world:createPolygonBody(1, { 0, 0, 0, 10, 10, 0 })
puck:setVelocity(CCPhysicsVector:create(100, 0))
step(60)
show(puck:getVelocity()) -- prints: 50 0
world:removeAllBodies()
world:setDamping(1)

local runner = CCPhysicsBody:create(world, 1, 1)
world:addBody(runner)
runner:setVelocity(60, 0)
world:start()
scene:performWithDelay(function()
    world:stop()
    show(runner:getPositionX() > 0) -- prints: true
end, 0.03)
return scene
