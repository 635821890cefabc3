-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- Confirmed on cocos2d-x 3.17.2.
local show = require("show")

local node, action, events = cc.Node:create(), ccs.ActionTimeline:create(), ccs.Timeline:create()
for _, index in ipairs({ 0, 3, 4, 8 }) do
    events:addFrame(ccs.EventFrame:create():setFrameIndex(index):setEvent("e" .. index))
end
action:setDuration(8):addTimeline(events)
events:setNode(node)
node:runAction(action)

local log = {}
local function note(frame)
    log[#log + 1] = frame:getEvent()
end
action:setFrameEventCallFunc(note)
local function play(steps)
    for _ = 1, steps do
        action:step(1 / 60)
        log[#log + 1] = action:getCurrentFrame()
    end
    print(table.concat(log, " "))
    log = {}
end

-- Rounding makes some frames last two steps, and skips others.
action:gotoFrameAndPlay(0)
play(12) -- prints: e0 1 2 e3 3 3 e4 5 6 6 e8 8 e0 0 1 2 e3 3

-- No event is lost at speed.
action:setTimeSpeed(5):gotoFrameAndPlay(0, false)
play(3) -- prints: e0 e3 e4 4 e8 8 8
show(action:isPlaying()) -- prints: false

-- Events outside the clip are not heard.
action:setTimeSpeed(1):gotoFrameAndPlay(4, 6, true)
play(6) -- prints: e4 5 6 6 4 5 6
action:gotoFrameAndPlay(1, 7, 5, false)
show(action:getStartFrame(), action:getEndFrame(), action:getCurrentFrame()) -- prints: 1 7 5
show(action:setCurrentFrame(8):getCurrentFrame(), action:setCurrentFrame(2):getCurrentFrame())
-- prints: 5 2
show(action:pause():isPlaying(), action:resume():isPlaying(), action:stop():isPlaying())
-- prints: false true false

action:addAnimationInfo(ccs.AnimationInfo("walk", 3, 5))
action:addAnimationInfo(ccs.AnimationInfo("walk", 0, 1))
local walk = action:getAnimationInfo("walk")
show(walk.name, walk.startIndex, walk.endIndex, action:clone():IsAnimationInfoExists("walk"))
-- prints: walk 3 5 true
action:removeAnimationInfo("walk")
show(action:IsAnimationInfoExists("walk")) -- prints: false

-- A handler can send the action elsewhere.
log = {}
action:setFrameEventCallFunc(function(frame)
    note(frame)
    if frame:getEvent() == "e3" then
        action:gotoFrameAndPlay(6, false)
    end
end)
action:start()
play(9) -- prints: e0 1 2 e3 6 7 e8 8 8 8 8 8
action:clearFrameEventCallFunc():start()
play(4) -- prints: 1 2 3 3
