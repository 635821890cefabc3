-- run: --dialect quick3
-- with: tests/fixtures/studio
-- heavy
-- From the source of 3.3, which is the only engine that loads these files.
local csb, show = require("csb"), require("show")

csb.save("Blink.csb", {
    isFirstFormat = true,
    tree = { "Node", { "Text", name = "word", actionTag = 1, fontSize = 9, color = { 1, 2, 3 } } },
    duration = 10,
    timelines = {
        { "PositionFrame", 1, { 0, { 0, 0 } }, { 10, { 100, 0 } } },
        { "AnchorPointFrame", 1, { 0, { 0, 0 } }, { 10, { 1, 1 } } },
        { "ColorFrame", 1, { 1, { 1, 2, 3, 0 } }, { 9, { 1, 2, 3, 200 } } },
        { "VisibleFrame", 1, { 0, true }, { 5 } },
    },
})
local tree = { "Node", { "ProjectNode", file = "Blink.csb", name = "blink", tag = 4 } }
local root = cc.uiloader:load(csb.save("Outer.csb", { isFirstFormat = true, tree = tree }))
local blink = root:getChildByName("blink")
local action, word = blink:getActionByTag(4), blink:getChildByName("word")

-- A nested file plays at once.
show(action:isPlaying(), word:getColor()) -- prints: true (1,2,3)

-- An anchor jumps, a colour carries the opacity, and a flag that is left out is false.
action:gotoFrameAndPause(5)
show(word:getPositionX(), word:getAnchorPoint()) -- prints: 50 (0,0)
show(word:getOpacity(), word:isVisible()) -- prints: 100 false

-- 3.3 hears of the last frame only once it has gone past it.
action:setLastFrameCallFunc(function()
    show("last", action:getCurrentFrame())
end)
action:gotoFrameAndPlay(0, false)
action:step(9.5 / 60)
action:step(2 / 60) -- prints: last 11
show(action:isPlaying(), word:getPositionX()) -- prints: false 100

-- A colour frame that is built by hand sets the opacity too.
local frame, timeline = ccs.ColorFrame:create(), ccs.Timeline:create()
frame:setAlpha(33)
timeline:addFrame(frame)
timeline:setNode(word)
timeline:gotoFrame(0)
show(word:getOpacity(), frame:getAlpha()) -- prints: 33 33
