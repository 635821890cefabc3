-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local calls = 0
local thrice = cc.Repeat:create(
    cc.CallFunc:create(function()
        calls = calls + 1
    end),
    3
)
thrice:startWithTarget(cc.Node:create())
thrice:step(0)
print(calls, thrice:isDone()) -- prints: 3 true

cc.MoveTo:create(1, cc.p(1, 1)):reverse() -- error: reverse() not supported in MoveTo
