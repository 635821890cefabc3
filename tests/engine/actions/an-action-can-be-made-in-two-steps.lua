-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1

---Plays a quarter of a second of an action on a new sprite.
local function play(action)
    local sprite = cc.Sprite:create("hero.png")
    action:startWithTarget(sprite)
    action:step(0)
    action:step(0.25)
    return math.floor(sprite:getPositionX() + 0.5), sprite
end

local function made(class, init, ...)
    local action = cc[class]:new()
    assert(action[init](action, ...) == true and tolua.type(action) == "cc." .. class)
    return action
end

local function move(seconds)
    return cc.MoveBy:create(seconds, cc.p(100, 0))
end

print((play(made("MoveTo", "initWithDuration", 1, cc.p(40, 0))))) -- prints: 10
print((play(made("JumpBy", "initWithDuration", 1, cc.p(80, 0), 10, 1)))) -- prints: 20
print(math.floor(select(2, play(made("ScaleTo", "initWithDuration", 1, 6))):getScale())) -- prints: 2
print(select(2, play(made("FadeIn", "initWithDuration", 1, 0))):getOpacity()) -- prints: 255
print((play(made("EaseIn", "initWithAction", move(0.5), 2)))) -- prints: 25
print((play(made("Sequence", "initWithTwoActions", move(0.2), move(1))))) -- prints: 105
print((play(made("Sequence", "init", { move(0.1), move(0.1), move(1) })))) -- prints: 205
print((play(made("Spawn", "initWithTwoActions", move(0.5), move(1))))) -- prints: 75
print((play(made("Spawn", "init", { move(1), move(1), move(1) })))) -- prints: 75
print((play(made("Repeat", "initWithAction", move(0.2), 3)))) -- prints: 108
print((play(made("RepeatForever", "initWithAction", move(1))))) -- prints: 25
print((play(made("Speed", "initWithAction", move(1), 2)))) -- prints: 50
print((play(made("EaseSineIn", "initWithAction", move(0.5))))) -- prints: 29
print((play(made("Place", "initWithPosition", cc.p(7, 8))))) -- prints: 7
print(made("DelayTime", "initWithDuration", 2):getDuration()) -- prints: 2
print(select(2, play(made("FadeOut", "initWithDuration", 1, 99))):getOpacity()) -- prints: 191
print(select(2, play(made("FlipX", "initWithFlipX", true))):isFlippedX()) -- prints: true
print(select(2, play(made("FlipY", "initWithFlipY", true))):isFlippedY()) -- prints: true
made("RemoveSelf", "init", false)

local other = cc.Node:create()
play(made("TargetedAction", "initWithTarget", other, move(1)))
print(math.floor(other:getPositionX())) -- prints: 25
print((play(made("Follow", "initWithTarget", other)))) -- prints: 455
print((play(made("Follow", "initWithTargetAndOffset", other, 10, 0)))) -- prints: 465

local picture = cc.Sprite:create("coin.png"):getSpriteFrame()
local animation = made("Animation", "initWithSpriteFrames", { picture, picture }, 0.5, 2)
print(made("Animate", "initWithAnimation", animation):getDuration()) -- prints: 2
local slower = made("Animation", "initWithAnimationFrames", animation:getFrames(), 2, 1)
print(slower:getDuration(), made("Animation", "init"):getLoops()) -- prints: 4 1
