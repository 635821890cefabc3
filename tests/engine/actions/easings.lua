-- Each curve at a quarter of the time, against its formula.
local t, s, pi = 0.25, 1.70158, math.pi
local function check(name, expected, parameter)
    local node, move = cc.Node:create(), cc.MoveBy:create(1, cc.p(1, 0))
    local class = cc["Ease" .. name]
    local action = parameter and class:create(move, parameter) or class:create(move)
    assert(tolua.type(action) == "cc.Ease" .. name)
    action:startWithTarget(node)
    action:update(t)
    assert(math.abs(node:getPositionX() - expected) < 1e-5, name)
end

check("In", t ^ 3, 3)
check("Out", t ^ (1 / 3), 3)
check("InOut", (2 * t) ^ 3 / 2, 3)
check("SineIn", 1 - math.cos(pi * t / 2))
check("SineOut", math.sin(pi * t / 2))
check("SineInOut", (1 - math.cos(pi * t)) / 2)
check("ExponentialIn", 2 ^ (10 * (t - 1)) - 0.001)
check("ExponentialOut", 1 - 2 ^ (-10 * t))
check("ExponentialInOut", 2 ^ (10 * (2 * t - 1)) / 2)
check("BackIn", t * t * ((s + 1) * t - s))
check("BackInOut", 0.25 * ((1.525 * s + 1) * 0.5 - 1.525 * s) / 2)
check("ElasticIn", -2 ^ (10 * (t - 1)) * math.sin(2 * pi * (t - 1 - 0.075) / 0.3))
check("ElasticOut", 1 + 2 ^ (-10 * t) * math.sin(2 * pi * (t - 0.1) / 0.4), 0.4)
check("BounceOut", 7.5625 * t * t)
check("BounceIn", 1 - (7.5625 * (0.75 - 2.25 / 2.75) ^ 2 + 0.9375))
check("CircleActionOut", math.sqrt(1 - 0.75 ^ 2))
check("QuinticActionOut", 1 - 0.75 ^ 5)

local wait = cc.DelayTime:create(1)
print(tolua.type(cc.EaseBackIn:create(wait):reverse())) -- prints: cc.EaseBackOut
print(cc.EaseIn:create(wait, 4):reverse():getRate()) -- prints: 0.25
cc.EaseSineIn:create(cc.Show:create()) -- error: invalid arguments in function 'lua_cocos2dx_EaseSineIn_create'
