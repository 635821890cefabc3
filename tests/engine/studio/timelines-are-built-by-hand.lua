-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- Confirmed on cocos2d-x 3.17.2.
local show = require("show")

local node = cc.Node:create()

local function timelineOf(class, setUp)
    local timeline = ccs.Timeline:create()
    for step = 0, 1 do
        local frame = ccs[class]:create()
        frame:setFrameIndex(10 * step)
        setUp(frame, step)
        timeline:addFrame(frame)
    end
    timeline:setNode(node)
    timeline:gotoFrame(5)
    return timeline:getFrames()[2], timeline
end

local frame, timeline = timelineOf("PositionFrame", function(it, step)
    it:setX(10 * step):setY(20 * step)
end)
show(frame:getX(), frame:getY(), frame:getPosition(), node:getPosition())
-- prints: 10 20 (10,20) 5 10
show(frame:getFrameIndex(), frame:isTween(), frame:getTweenType(), frame:isEnterWhenPassed())
-- prints: 10 true 0 false
show(frame:getTimeline() == timeline, frame:getNode() == node, timeline:getNode())
-- prints: true true nil

timeline:getFrames()[1]:apply(0.1)
show(node:getPosition()) -- prints: 1 2
timeline:stepToFrame(8)
show(node:getPosition()) -- prints: 8 16

-- A frame that joins later has no node until it is given one.
local late = frame:clone():setFrameIndex(20):setEasingParams({ 1, 2 })
show(late, late:getTimeline(), late:getNode(), late:getEasingParams())
-- prints: ccs.PositionFrame nil nil #2
timeline:insertFrame(late, 2)
late:setPosition(cc.p(7, 7))
timeline:gotoFrame(20)
show(node:getPosition()) -- prints: 8 16
late:setNode(node)
timeline:gotoFrame(0)
timeline:gotoFrame(20)
show(node:getPosition()) -- prints: 7 7
timeline:removeFrame(late)
show(timeline:getFrames(), late:getTimeline(), late:setTimeline(timeline):getTimeline())
-- prints: #2 nil ccs.Timeline

local action = ccs.ActionTimeline:create()
action:addTimeline(timeline:setActionTag(6)):addTimeline(timeline)
show(action:init(), action:getTimelines(), timeline:getActionTimeline() == action)
-- prints: true #1 true
show(timeline:clone():getActionTag(), timeline:clone():getFrames(), action:clone():getTimelines())
-- prints: 6 #2 #1
action:removeTimeline(timeline)
show(action:getTimelines(), timeline:getActionTimeline()) -- prints: #0 nil
show(timeline:setActionTimeline(action):getActionTimeline()) -- prints: ccs.ActionTimeline

frame = timelineOf("ScaleFrame", function(it, step)
    it:setScale(1 + step):setScaleY(3)
end)
show(frame:getScaleX(), frame:getScaleY(), node:getScaleX(), node:getScaleY()) -- prints: 2 3 1.5 3
frame = timelineOf("RotationFrame", function(it, step)
    it:setRotation(400 * step)
end)
show(frame:getRotation(), node:getRotation()) -- prints: 400 200
frame = timelineOf("SkewFrame", function(it, step)
    it:setSkewX(10 * step):setSkewY(-10 * step)
end)
show(frame:getSkewX(), frame:getSkewY(), node:getSkewX(), node:getSkewY()) -- prints: 10 -10 5 -5

show(ccs.AnchorPointFrame:create():getAnchorPoint(), ccs.ColorFrame:create():getColor())
-- prints: (0.5,0.5) (255,255,255)
show(ccs.AlphaFrame:create():getAlpha(), ccs.VisibleFrame:create():isVisible()) -- prints: 255 true
show(ccs.ZOrderFrame:create():getZOrder(), ccs.BlendFuncFrame:create():getBlendFunc())
-- prints: 0 (1,771)
show(ccs.TextureFrame:create():getTextureName(), ccs.EventFrame:create():init():isEnterWhenPassed())
-- prints: "" true

-- A clip is given by its frames or by its name, and the other way is refused.
local inner = ccs.InnerActionFrame:create():setStartFrameIndex(2):setEndFrameIndex(3)
inner:setEnterWithName(true):setStartFrameIndex(8):setEndFrameIndex(9)
show(inner:getStartFrameIndex(), inner:getEndFrameIndex(), inner:getSingleFrameIndex())
-- prints: 2 3 0
show(inner:getInnerActionType() == ccs.InnerActionType.SingleFrame) -- prints: true

node = cc.ParticleFire:create()
frame, timeline = timelineOf("PlayableFrame", function(it, step)
    it:setPlayableAct(step == 0 and "stop" or "start")
end)
show(frame:getPlayableAct(), node:isActive()) -- prints: start false
timeline:gotoFrame(10)
show(node:isActive()) -- prints: true

local data = ccs.ActionTimelineData:create(1)
show(data:getActionTag(), data:setActionTag(2):getActionTag(), data:init(3), data:getActionTag())
-- prints: 1 2 true 3

local holder = ccs.ActionTimelineNode:create(node, action)
show(node:getParent() == holder, holder:getRoot() == node, holder:getActionTimeline() == action)
-- prints: true true true
show(holder:setRoot(holder):getRoot(), holder:setActionTimeline(action:clone()):getActionTimeline())
-- prints: ccs.ActionTimelineNode ccs.ActionTimeline
