-- Mass is density times area. A shape that is made by itself has no density.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 5
-- with: tests/fixtures/physics
local lab = require("lab")

local function describe(shape)
    local measures = cc.p(shape:getMass(), shape:getMoment())
    lab.show(0.1, tolua.type(shape), shape:getType(), shape:getArea(), measures)
    lab.show(0.1, shape:getOffset(), shape:getCenter(), shape:calculateDefaultMoment())
    if shape.getPoints then
        lab.show(0.1, shape:getPointsCount(), unpack(shape:getPoints()))
    end
    return shape
end

return lab.run(function()
    local heavy, offset = cc.PhysicsMaterial(2, 0.25, 0.75), cc.p(3, 4)
    local dented = { cc.p(0, 0), cc.p(0, 30), cc.p(10, 10), cc.p(30, 30), cc.p(30, 0) }
    local size = cc.size(40, 20)
    print(describe(cc.PhysicsShapeCircle:create(10, heavy, offset)):getRadius())
    lab.show(0.1, describe(cc.PhysicsShapeBox:create(size, heavy, offset)):getSize())
    describe(cc.PhysicsShapeBox:create(size, heavy, offset, 2))
    lab.show(0.1, describe(cc.PhysicsShapePolygon:create(dented, heavy, offset)):getPoint(1))
    local segment = describe(cc.PhysicsShapeEdgeSegment:create(cc.p(0, 0), cc.p(10, 20), heavy, 2))
    lab.show(0.1, segment:getPointA(), segment:getPointB())
    describe(cc.PhysicsShapeEdgeBox:create(size, heavy, 1, offset))
    describe(cc.PhysicsShapeEdgePolygon:create(dented))
    describe(cc.PhysicsShapeEdgeChain:create(dented))

    local Circle, Polygon = cc.PhysicsShapeCircle, cc.PhysicsShapePolygon
    lab.show(0.1, Circle:calculateArea(2), Circle:calculateMoment(3, 2, offset))
    lab.show(0.1, Polygon:calculateArea(dented), Polygon:calculateMoment(3, dented))
    lab.show(0.1, cc.PhysicsShape:getPolygonCenter(dented), cc.PhysicsShape:getPolyonCenter(dented))

    for _, body in ipairs({
        cc.PhysicsBody:create(),
        cc.PhysicsBody:create(3, 4),
        cc.PhysicsBody:createCircle(10),
        cc.PhysicsBody:createPolygon(dented),
        cc.PhysicsBody:createEdgePolygon(dented),
        cc.PhysicsBody:createEdgeChain(dented, heavy, 2),
    }) do
        lab.show(0.1, body:getMass(), body:getMoment(), body:isDynamic(), #body:getShapes())
    end

    local body, shape = cc.PhysicsBody:create(), cc.PhysicsShapeBox:create(size)
    local function weigh(title)
        lab.show(0.1, title, body:getMass(), body:getMoment())
    end
    lab.show(
        1,
        body:getVelocityLimit(),
        PHYSICS_INFINITY,
        body:getTag(),
        body:isResting(),
        body:getFirstShape()
    )
    print(
        body:getCategoryBitmask(),
        body:getCollisionBitmask(),
        body:getContactTestBitmask(),
        body:getGroup()
    )
    print(body:addShape(shape) == shape, shape:getBody() == body, shape:isSensor())
    weigh("no density")
    shape:setDensity(0.5)
    weigh("density")
    shape:setMass(7)
    shape:setMoment(8)
    weigh("the shape's own")
    shape:setMaterial(heavy)
    shape:setFriction(shape:getFriction() * 2)
    shape:setRestitution(shape:getRestitution() * 2)
    local material = shape:getMaterial()
    print(shape:getDensity(), material.density, material.restitution, material.friction)
    body:addMass(10)
    body:addMoment(10)
    weigh("added")
    local second = body:addShape(cc.PhysicsShapeCircle:create(1, heavy), false)
    second:setTag(4)
    print(body:getShape(second:getTag()) == second, body:getShape(5))
    body:removeShape(4, false)
    body:removeShape(shape)
    weigh("removed")
    body:setMass(-1)
    body:setMoment(9)
    weigh("set")

    shape:setCategoryBitmask(0x80000000 - 1)
    shape:setCollisionBitmask(5)
    shape:setContactTestBitmask(6)
    shape:setGroup(-2)
    print(
        shape:getCategoryBitmask(),
        shape:getCollisionBitmask(),
        shape:getContactTestBitmask(),
        shape:getGroup()
    )
end)

-- prints: cc.PhysicsShapeCircle 1 314.2 628.3,47123.9
-- prints: 3,4 3,4 47123.9
-- prints: 10
-- prints: cc.PhysicsShapeBox 2 800 1600,306667
-- prints: 3,4 3,4 306667
-- prints: 4 -17,-6 23,-6 23,14 -17,14
-- prints: 20,40
-- prints: cc.PhysicsShapeBox 2 1052.6 2105.1,403484
-- prints: 3,4 3,4 403484
-- prints: 4 -17,-6 23,-6 23,14 -17,14
-- prints: cc.PhysicsShapePolygon 3 900 1800,1.503e+06
-- prints: 0,0 18,19 1.503e+06
-- prints: 4 3,4 33,4 33,34 3,34
-- prints: 33,4
-- prints: cc.PhysicsShapeEdgeSegment 4 0 3.40282e+38,3.40282e+38
-- prints: 0,0 5,10 0
-- prints: 0,0 10,20
-- prints: cc.PhysicsShapeEdgeBox 5 0 3.40282e+38,3.40282e+38
-- prints: 3,4 3,4 0
-- prints: 4 -17,-6 23,-6 23,14 -17,14
-- prints: cc.PhysicsShapeEdgePolygon 6 0 3.40282e+38,3.40282e+38
-- prints: 0,0 15.8,10.8 0
-- prints: 5 0,0 0,30 10,10 30,30 30,0
-- prints: cc.PhysicsShapeEdgeChain 7 0 3.40282e+38,3.40282e+38
-- prints: 0,0 15.8,10.8 0
-- prints: 5 0,0 0,30 10,10 30,30 30,0
-- prints: 12.6 81
-- prints: -600 1525
-- prints: 15.8,10.8 15.8,10.8
-- prints: 1 200 true 0
-- prints: 3 4 true 0
-- prints: 31.4 1570.8 true 1
-- prints: 90 54000 true 1
-- prints: 3.40282e+38 3.40282e+38 false 1
-- prints: 3.40282e+38 3.40282e+38 false 1
-- prints: 3.40282e+38 3.40282e+38 0 false nil
-- prints: -1 -1 0 0
-- prints: true true false
-- prints: no density 1 200
-- prints: density 400 200
-- prints: the shape's own 7 8
-- prints: 2 2 0.5 1.5
-- prints: added 1610 18
-- prints: true nil
-- prints: removed 10 10
-- prints: set 10 9
-- prints: 2147483647 5 6 -2
-- prints: done
