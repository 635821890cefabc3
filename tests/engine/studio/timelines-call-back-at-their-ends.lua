-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- From the source of 3.17.2, whose Lua bindings for these abort until a game mends them.
local node, action = cc.Node:create(), ccs.ActionTimeline:create()
action:setDuration(10):addTimeline(ccs.Timeline:create())
action:addAnimationInfo(ccs.AnimationInfo("intro", 0, 2))
node:runAction(action)

local log = {}
local function noting(word)
    return function()
        log[#log + 1] = word .. action:getCurrentFrame()
    end
end
local function play()
    log = {}
    action:play("intro", false)
    for _ = 1, 5 do
        action:step(1 / 60)
    end
    print(#log, unpack(log))
end

action:setLastFrameCallFunc(noting("last"))
action:setAnimationEndCallFunc("intro", noting("intro"))
action:addFrameEndCallFunc(1, "b", noting("b")):addFrameEndCallFunc(1, "a", noting("a"))
play() -- prints: 4 a1 b1 intro2 last2
action:removeFrameEndCallFunc(1, "a"):clearLastFrameCallFunc()
play() -- prints: 2 b1 intro2
action:removeFrameEndCallFuncs(2)
play() -- prints: 1 b1
action:clearFrameEndCallFuncs()
play() -- prints: 0

action:play("outro", true) -- warns: the timeline has no animation named "outro"
