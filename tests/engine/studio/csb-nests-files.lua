-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

csb.save("Wheel.csb", {
    tree = { "Node", { "SingleNode", name = "spoke", actionTag = 1 }, name = "own" },
    duration = 40,
    animations = { { name = "half", from = 20, to = 40 } },
    timelines = { { "Position", 1, { 0, { 5, 0 } }, { 40, { 45, 0 } } } },
})
local wheel =
    { "ProjectNode", file = "Wheel.csb", name = "wheel", tag = 3, actionTag = 2, speed = 2 }
local name = csb.save("Cart.csb", {
    tree = { "Node", wheel, { "ProjectNode", name = "empty" } },
    duration = 30,
    timelines = {
        {
            "ActionValue",
            2,
            { 0, "", mode = 2, single = 10 },
            { 5, "half", mode = 0 },
            { 20, "-- ALL --", mode = 1 },
        },
    },
})
local root, action = cc.CSLoader:createNode(name), cc.CSLoader:createTimeline(name)
local node = root:getChildByName("wheel")
local inner, spoke = node:getActionByTag(3), node:getChildByName("spoke")
show(inner:isPlaying(), inner:getTimeSpeed(), spoke:getPositionX(), root:getChildByName("empty"))
-- prints: false 2 5 cc.Node

root:runAction(action)
local function at(frame)
    action:gotoFrameAndPause(frame)
    show(inner:isPlaying(), inner:getStartFrame(), inner:getEndFrame(), spoke:getPositionX())
end
at(0) -- prints: false 10 0 15
at(5) -- prints: true 20 40 25
-- The inner timeline is cut short, to end with the outer one.
at(20) -- prints: true 0 10 5
