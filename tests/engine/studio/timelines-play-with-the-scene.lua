-- run: --dialect cocos3 --frames 30
-- with: tests/fixtures/studio
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

local name = csb.save("Slide.csb", {
    tree = { "Node", { "SingleNode", name = "door", actionTag = 1 } },
    duration = 20,
    timelines = {
        { "Position", 1, { 0, { 0, 0 } }, { 20, { 200, 0 } } },
        { "FrameEvent", 1, { 10, "ajar" }, { 15, "never" } },
    },
})
local scene, action = cc.Scene:create(), cc.CSLoader:createTimeline(name)
local root = cc.CSLoader:createNode(name):addTo(scene)
root:runAction(action)
action:gotoFrameAndPlay(0, true)

-- A handler can free the very nodes that are being moved.
action:setFrameEventCallFunc(function(frame)
    show(frame:getEvent(), action:getCurrentFrame(), frame:getNode():getPositionX())
    root:removeFromParent()
end)
cc.Director:getInstance():runWithScene(scene)
-- prints: ajar 10 90
