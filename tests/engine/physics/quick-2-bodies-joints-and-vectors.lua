-- quick 2 calls its joints by Chipmunk's names, and its vectors change in place.
-- run: --dialect quick2 --frames 1
local function show(...)
    local texts = {}
    for index, value in ipairs({ ... }) do
        local isNumber = type(value) == "number"
        texts[index] = isNumber and math.floor(value * 10 + 0.5) / 10 + 0 or tostring(value)
    end
    print(table.concat(texts, " "))
end

local function vector(x, y)
    return CCPhysicsVector:create(x, y)
end

local v = vector(3, 4)
show(v:length(), v:lengthsq(), v:sum(), v:angle(), v:rotation()) -- prints: 5 25 7 0.9 -53.1
show(v:dot(1, 2), v:cross(vector(1, 2)), v:dist(0, 8), v:distsq(0, 8)) -- prints: 11 2 5 25
show(v:perp():equal(-4, 3), v:rperp():getValue()) -- prints: true 4 -3
v:add(1, 1)
v:sub(vector(2, 0))
v:multi(2)
v:negate()
v:rotate(CCPhysicsVector:createForRotation(90))
show(v:getValue()) -- prints: 10 -4
show(CCPhysicsVector:createForAngle(math.pi):getValue()) -- prints: -1 0

local world = CCPhysicsWorld:create()
local body = CCPhysicsBody:create(world, 1, 1)
world:addBody(body)
body:setMass(2)
body:setInertia(4)
body:applyImpulse(4, 0, 0, 1)
show(body:getAngleVelocity(), body:getVelocity()) -- prints: 1 2 0
body:setAngleVelocity(0)
body:setForce(ccp(1, 0))
body:setTorque(1)
body:applyForce(vector(0, 2), 3, 0)
world:step(1)
show(body:getTorque(), body:getForce()) -- prints: 7 1 2
show(body:getAngleVelocity(), body:getVelocity()) -- prints: -1.7 2.5 1
body:resetForces()
body:setVelocityLimit(1)
body:setAngleVelocityLimit(-1)
body:setVelocity(0, 9)
world:step(1)
show(body:getVelocityLimit(), body:getAngleVelocityLimit(), body:getVelocity()) -- prints: 1 -1 0 1
body:setRotation(90)
show(body:getAngle()) -- prints: 1.6
body:setAngle(math.pi)
body:setPositionX(30)
body:setPositionY(40)
body:sleep()
world:step(1)
show(body:getRotation(), body:isSleeping(), body:getPosition()) -- prints: -180 true 30 40
body:activate()
body:unbind()

local shape = body:addCircleShape(5)
body:addBoxShape(4, 4)
body:addPolygonShape({ 0, 0, 0, 1, 1, 0 })
shape:setElasticity(0.5)
shape:setFriction(0.7)
shape:setIsSensor(true)
shape:setCollisionType(1)
shape:setCollisionGroup(2)
shape:setCollisionLayers(3)
show(shape:getElasticity(), shape:getFriction(), shape:isSensor()) -- prints: 0.5 0.7 true
show(shape:getCollisionType(), shape:getCollisionGroup(), shape:getCollisionLayers()) -- prints: 1 2 3
body:removeShape(shape)
body:removeShapeAtIndex(0)
show(body:getElasticity()) -- prints: 0
body:removeAllShape()
show(body:getElasticity()) -- prints: -99999

local post = CCPhysicsBody:createStaticBody(world)
local rod = post:pinJoint(body)
show(post:dist(body), rod:getDist(), rod:getJointType() == PIN_JOINT) -- prints: 50 50 true
body:setVelocityLimit(1000)
rod:setDist(20)
for _ = 1, 120 do
    world:step(1 / 60)
end
show(math.floor(post:dist(body) + 0.5)) -- prints: 20
show(rod:getBodyA() == post, rod:getBodyB() == body) -- prints: true true

local slide = post:slideJoint(body, vector(1, 2), vector(3, 4), 5, 6)
slide:setMin(slide:getMin() + 1)
slide:setMax(slide:getMax() + 1)
show(slide:getMin(), slide:getMax(), slide:getAnchrB():getValue()) -- prints: 6 7 3 4
for _, joint in ipairs({ rod, slide, post:pivotJoint(body), post:dampedSpringJoint(body, 9, 1) }) do
    joint:setAnchrA(vector(1, 0))
    joint:setAnchrB(vector(0, 1))
    assert(joint:getAnchrA():equal(1, 0) and joint:getAnchrB():equal(0, 1))
end
rod:breakJoint()
body:breakJointByType(DAMPED_SPRING)
show(post:getJointsWith(body):count()) -- prints: 2
body:breakAllJoints()
show(post:getJointsWith(body):count()) -- prints: 0

-- A body's shapes collide even if it has not been added.
local ground = CCPhysicsBody:defaultStaticBody(world)
ground:addSegmentShape(ccp(400, 0), ccp(600, 0), 2)
local ball = world:createCircleBody(1, 10)
ball:setPosition(500, 15)
world:setGravity(0, -100)
for _ = 1, 120 do
    world:step(1 / 60)
end
show(ball:getPositionY()) -- prints: 11.9
