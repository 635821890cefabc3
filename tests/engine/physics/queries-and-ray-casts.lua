-- A query goes on while its handler returns true.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 10
-- with: tests/fixtures/physics
local lab = require("lab")

local function name(shape)
    return shape and shape:getBody():getNode():getName()
end

local world = lab.world

local function ask(ball)
    print(name(world:getShape(cc.p(103, 100))), name(world:getShape(cc.p(109, 100))))
    print(
        #world:getShapes(cc.p(105, 100)),
        #world:getShapes(cc.p(300, 100)),
        world:getShape(cc.p(0, 0))
    )
    local shape = ball:getFirstShape()
    print(shape:containsPoint(cc.p(95, 105)), shape:containsPoint(cc.p(91, 109)))

    for _, goesOn in ipairs({ true, false }) do
        local found = {}
        local function note(asked, result)
            assert(asked == world)
            found[#found + 1] = name(type(result) == "table" and result.shape or result)
            return goesOn
        end
        local function flush(title)
            table.sort(found)
            print(title, goesOn and table.concat(found, " ") or #found)
            found = {}
        end
        world:queryRect(note, cc.rect(0, 105, 290, 40))
        flush("rect")
        world:rayCast(note, cc.p(0, 100), cc.p(400, 100))
        flush("ray")
    end

    local function tell(_, hit)
        lab.show(0.01, name(hit.shape), hit.start, hit.ended, hit.contact, hit.normal, hit.fraction)
    end
    world:rayCast(tell, cc.p(94, 200), cc.p(94, 0))
    world:rayCast(tell, cc.p(200, 105), cc.p(115, 105))
    world:rayCast(tell, cc.p(300, 100), cc.p(300, 200))
    world:rayCast(tell, cc.p(94, 100), cc.p(0, 100))
end

return lab.run(function()
    world:setGravity(cc.p(0, 0))
    local ball = lab.ball("ball", 100, 100)
    lab.box("box", 112, 100):setCollisionBitmask(0)
    lab.put("frame", 300, 100, cc.PhysicsBody:createEdgeBox(cc.size(40, 40)))
    lab.wait(1)
    lab.outsideCoroutine(function()
        ask(ball)
    end)
end)

-- prints: ball box
-- prints: 2 0 nil
-- prints: true false
-- prints: rect ball box frame frame
-- prints: ray ball box frame frame
-- prints: rect 1
-- prints: ray 1
-- prints: ball 94,200 94,0 94,108 -0.6,0.8 0.46
-- prints: box 200,105 115,105 122,105 1,0 0.92
-- prints: frame 300,100 300,200 300,119 0,-1 0.19
-- prints: ball 94,100 0,100 0,100 1,0 0
-- prints: done
