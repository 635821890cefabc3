-- `begin` and `separate` come once, and the other two in each step between them.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 100
-- with: tests/fixtures/physics
local lab = require("lab")

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    local floor = lab.floor(lab.material(0.5, 0.8))
    local ball = lab.ball("ball", 100, 113, lab.material(0.5, 0.5))
    lab.report(floor, ball)
    ball:setVelocity(cc.p(0, -120))
    local function tell(phase, contact, ...)
        local data = contact:getContactData()
        lab.show(
            0.01,
            phase,
            contact:getEventCode(),
            #data.points,
            data.points[1],
            data.normal,
            ...
        )
        return true
    end
    lab.listen({
        begin = function(contact, ...)
            print(tolua.type(contact), contact:getEventName(), select("#", ...), lab.names(contact))
            return tell("begin", contact, contact:getContactData().POINT_MAX)
        end,
        preSolve = function(contact, solve)
            local earlier = contact:getPreContactData().points[1]
            local material = cc.p(solve:getRestitution(), solve:getFriction())
            return tell(tolua.type(solve), contact, earlier, material, ball:getVelocity())
        end,
        postSolve = function(contact, solve)
            local material = cc.p(solve:getRestitution(), solve:getFriction())
            tell(
                tolua.type(solve),
                contact,
                material,
                solve:getSurfaceVelocity(),
                ball:getVelocity()
            )
        end,
        separate = function(contact)
            tell("separate", contact)
        end,
    })
    lab.wait(10)

    lab.clear()
    lab.listen({
        begin = function(contact)
            print(lab.names(contact))
            lab.show(0.01, #contact:getContactData().points, contact:getContactData().normal)
        end,
    })
    local function edge(name, x, y)
        return lab.put(name, x, y, cc.PhysicsBody:createEdgeSegment(cc.p(-50, 0), cc.p(50, 0)))
    end
    print("a circle comes before an edge, and an edge before a polygon")
    for _, makers in ipairs({
        { lab.box, lab.ball },
        { lab.box, edge },
        { edge, lab.ball },
        { lab.ball, lab.ball },
        { lab.box, lab.box },
    }) do
        local first, lower = makers[1]("first", 300, 300)
        local second, upper = makers[2]("second", 300, 309)
        lab.report(first, second)
        lab.wait(2)
        lower:removeFromParent()
        upper:removeFromParent()
    end
end)

-- prints: cc.PhysicsContact PhysicsContactEvent 0 ball floor
-- prints: begin 1 1 100,99 0,-1 4
-- prints: cc.PhysicsContactPreSolve 2 1 100,99 0,-1 100,99 0.25,0.4 0,-120
-- prints: cc.PhysicsContactPostSolve 3 1 100,99 0,-1 0.25,0.4 0,0 0,30
-- prints: cc.PhysicsContactPreSolve 2 1 100,99.59 0,-1 100,99 0.25,0.4 0,30
-- prints: cc.PhysicsContactPostSolve 3 1 100,99.59 0,-1 0.25,0.4 0,0 0,30
-- prints: separate 4 1 100,99.59 0,-1
-- prints: a circle comes before an edge, and an edge before a polygon
-- prints: second first
-- prints: 1 0,-1
-- prints: second first
-- prints: 2 0,-1
-- prints: second first
-- prints: 1 0,-1
-- prints: first second
-- prints: 1 0,1
-- prints: first second
-- prints: 2 0,1
-- prints: done
