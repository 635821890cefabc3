-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local sprite, other = cc.Sprite:create("hero.png"), cc.Node:create()
local function play(action, share)
    action:startWithTarget(sprite)
    action:update(share or 1)
    return sprite
end
local function move(x)
    return cc.MoveBy:create(1, cc.p(x, 0))
end

print(play(cc.Place:create(cc.p(3, 4))):getPosition()) -- prints: 3 4
print(play(cc.ToggleVisibility:create()):isVisible(), play(cc.FlipY:create(true)):isFlippedY()) -- prints: false true
print(play(cc.TintTo:create(1, cc.c3b(55, 0, 0)), 0.5):getColor().r) -- prints: 155
local turn = cc.RotateBy:create(1, cc.vec3(0, 180, 20))
print(play(turn, 0.5):getRotation3D().y, play(turn:reverse(), 1):getRotation3D().z) -- prints: 90 -10

local out, back = cc.FadeOut:create(1), cc.FadeIn:create(1)
sprite:setOpacity(90)
print(play(out):getOpacity(), play(back:setReverseAction(out)):getOpacity()) -- prints: 0 90
print(play(out:setReverseAction(back)):getOpacity()) -- prints: 0

local delay = cc.DelayTime:create(1):setDuration(2):setTarget(sprite):setOriginalTarget(other)
print(delay:getDuration(), delay:getTarget() == sprite, delay:getOriginalTarget() == other) -- prints: 2 true true

local inner = move(5)
print(cc.Repeat:create(move(1), 2):setInnerAction(inner):getInnerAction() == inner) -- prints: true
local fast = cc.Speed:create(move(1), 2):setInnerAction(inner)
print(fast:getSpeed(), fast:setSpeed(3):getSpeed()) -- prints: 2 3
local aimed = cc.TargetedAction:create(sprite, move(7)):setForcedTarget(other)
play(aimed)
print(aimed:getForcedTarget() == other, other:getPositionX()) -- prints: true 7

local follow = cc.Follow:createWithOffset(other, 10, 20)
follow:startWithTarget(sprite):step(0)
print(follow:isBoundarySet(), sprite:getPosition()) -- prints: false 483 340
print(follow:setBoundarySet(true):isBoundarySet()) -- prints: true

cc.CallFunc
    :create(function(node)
        print(node == sprite) -- prints: true
    end)
    :startWithTarget(sprite)
    :execute()
