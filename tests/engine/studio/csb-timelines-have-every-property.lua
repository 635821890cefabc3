-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

local bezier = { points = { { 0, 0 }, { 0.3, 0.9 }, { 0.6, 1 }, { 1, 1 } } }
local name = csb.save("Jump.csb", {
    tree = { "Node", { "Sprite", name = "hero", file = "hero.png", actionTag = 5 }, tag = 77 },
    duration = 20,
    speed = 0.5,
    animations = { { name = "rise", from = 0, to = 10 } },
    timelines = {
        { "Position", 5, { 0, { 0, 0 }, easing = bezier }, { 20, { 100, 200 } } },
        { "Scale", 5, { 0, { 1, 1 }, tweens = false }, { 20, { 3, 5 } } },
        { "RotationSkew", 5, { 0, { 0, 0 }, easing = { curve = 4 } }, { 20, { 40, 80 } } },
        { "AnchorPoint", 5, { 0, { 0, 0 } }, { 20, { 1, 1 } } },
        { "CColor", 5, { 0, { 0, 0, 0 } }, { 20, { 200, 100, 50 } } },
        -- The original never reads this property's easing.
        { "Alpha", 5, { 0, 0, easing = { curve = 4 } }, { 20, 200 } },
        { "VisibleForFrame", 5, { 0, false }, { 10 } },
        { "ZOrder", 5, { 10, 4 } },
        { "FileData", 5, { 0, "hero.png" }, { 10, "coin.png" } },
        { "BlendFunc", 5, { 0, { 770, 1 } } },
        { "FrameEvent", 5, { 10, "top" } },
    },
})
local root, action = cc.CSLoader:createNode(name), cc.CSLoader:createTimeline(name)
local hero = root:getChildByName("hero")
show(action, action:getDuration(), action:getTimeSpeed(), action:getTimelines(), action:isPlaying())
-- prints: ccs.ActionTimeline 20 0.5 #11 false

-- It shows nothing until it has been run, and then it takes its node's tag.
action:gotoFrameAndPause(10)
show(hero:getPosition()) -- prints: 0 0
root:runAction(action)
show(action:getTag(), action:isDone()) -- prints: 77 false

local coin = cc.Director:getInstance():getTextureCache():addImage("coin.png")
local function at(frame)
    action:gotoFrameAndPause(frame)
    show(hero:getScaleX(), hero:getRotationSkewY(), hero:getAnchorPoint(), hero:getPosition())
    show(hero:getColor(), hero:getOpacity(), hero:isVisible(), hero:getLocalZOrder())
    show(hero:getTexture() == coin, hero:getBlendFunc())
end
at(5)
-- prints: 1 5 (0.25,0.25) 53.59 107.19
-- prints: (50,25,12) 50 false 4
-- prints: false (770,1)
at(10)
-- prints: 1 20 (0.5,0.5) 83.75 167.5
-- prints: (100,50,25) 100 true 4
-- prints: true (770,1)
at(99)
-- prints: 3 80 (1,1) 100 200
-- prints: (200,100,50) 200 true 4
-- prints: true (770,1)

action:setFrameEventCallFunc(function(frame)
    show(frame, frame:getEvent(), frame:getNode() == hero, action:getCurrentFrame())
end)
action:play("rise", false)
for _ = 1, 30 do
    action:step(1 / 60)
end
-- prints: ccs.EventFrame top true 10
show(action:getCurrentFrame(), action:isPlaying()) -- prints: 10 false

-- Each is a clone of one that the cache keeps.
local cache = ccs.ActionTimelineCache:getInstance()
cache:loadAnimationActionWithFlatBuffersFile(name):setDuration(7)
show(ccs.ActionTimelineCache:createAction(name):getDuration(), action:getDuration()) -- prints: 7 20
cache:removeAction(name)
show(cache:createActionWithFlatBuffersFile(name):getDuration()) -- prints: 20
