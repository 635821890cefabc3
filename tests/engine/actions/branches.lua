local node = cc.Node:create()
local function say(word)
    return cc.CallFunc:create(function(target)
        assert(target == node)
        print(word)
    end)
end
local function play(action, ...)
    node:setPosition(0, 0)
    action:startWithTarget(node)
    for _, dt in ipairs({ 0, ... }) do
        action:step(dt)
    end
end
local function hop()
    return cc.MoveBy:create(1, cc.p(10, 0))
end

-- One long step skips nothing, and a trailing nil is passed over.
play(cc.Sequence:create(hop(), say("between"), hop(), say("after"), nil), 100)
-- prints: between
-- prints: after
print(node:getPositionX()) -- prints: 20

local spawn = cc.Spawn:create({ hop(), cc.RotateBy:create(4, 40) })
play(spawn, 2)
print(spawn:getDuration(), node:getPositionX(), node:getRotation()) -- prints: 4 10 20

-- An endless repeat carries the time left over into the next lap.
play(cc.RepeatForever:create(hop()), 1.5)
print(node:getPositionX()) -- prints: 15

play(cc.Speed:create(hop(), 0.25), 2)
print(node:getPositionX()) -- prints: 5

local other = cc.Node:create()
play(cc.TargetedAction:create(other, hop()), 1)
print(node:getPositionX(), other:getPositionX()) -- prints: 0 10

-- In quick, an instant action repeats once less than asked.
play(cc.Repeat:create(say("again"), 3), 1)
-- prints: again
-- prints: again

other:setPosition(2000, 100)
play(cc.Follow:create(other, cc.rect(0, 0, 1500, 640)))
print(node:getPositionX(), math.abs(node:getPositionY())) -- prints: -540 0

play(cc.Sequence:create(hop(), cc.RepeatForever:create(hop())), 2)
-- warns: cc.RepeatForever does nothing inside a sequence

local loop = cc.RepeatForever:create(hop())
loop:setInnerAction(cc.Sequence:create(loop)) -- error: an action cannot be a part of itself
