-- A handler that returns nothing has said no. Of several listeners, only the last one counts.
-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 300
-- with: tests/fixtures/physics
local lab = require("lab")

local function drop(title, ...)
    lab.clear()
    local floor, ball = lab.floor(), lab.ball("ball", 100, 112.5)
    lab.report(floor, ball)
    ball:setVelocity(cc.p(0, -60))
    for _, handlers in ipairs({ ... }) do
        lab.listen(handlers)
    end
    lab.wait(20)
    lab.show(0.5, title, ball:getVelocity())
end

local function yes()
    return true
end

local function nothing() end

local calls = 0
local function count()
    calls = calls + 1
end

return lab.run(function()
    lab.world:setGravity(cc.p(0, 0))
    drop("true", { begin = yes })
    drop("nothing", { begin = nothing, preSolve = count, postSolve = count })
    print(calls)
    drop("no, then yes", { begin = nothing }, { begin = yes })
    drop("yes, then no", { begin = yes }, { begin = nothing })
    drop("no, then no handler", { begin = nothing }, { separate = nothing })
    drop("no, and no further", {
        begin = function(contact)
            contact:stopPropagation()
        end,
    }, { begin = yes })
    drop("preSolve says no", { preSolve = count, postSolve = error })
    print(calls)
    calls = 0
    drop("ignored", {
        preSolve = function(_, solve)
            count()
            solve:ignore()
            return true
        end,
    })
    print(calls)
    drop("made bouncy", {
        preSolve = function(_, solve)
            solve:setRestitution(1.5)
            return true
        end,
    })
    drop("on a conveyor", {
        preSolve = function(_, solve)
            solve:setFriction(10)
            solve:setSurfaceVelocity(cc.p(30, 0))
            assert(solve:getSurfaceVelocity().x == 30)
            return true
        end,
    })
end)

-- prints: true 0,0
-- prints: nothing 0,-60
-- prints: 0
-- prints: no, then yes 0,0
-- prints: yes, then no 0,-60
-- prints: no, then no handler 0,0
-- prints: no, and no further 0,-60
-- prints: preSolve says no 0,-60
-- prints: 18
-- prints: ignored 0,-60
-- prints: 1
-- prints: made bouncy 0,90
-- prints: on a conveyor 10,0
-- prints: done
