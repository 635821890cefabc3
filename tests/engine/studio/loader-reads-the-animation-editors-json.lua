-- run: --dialect quick3
-- with: tests/fixtures/studio
-- From the source of 3.3. By 3.17 the timelines of these files no longer move anything.
local bytes, show = require("bytes"), require("show")

local name = bytes.save(
    "Walk.ExportJson",
    [[{
    "cocos2dVersion": "3.x",
    "nodeTree": {"classname": "Node", "options": {"visible": true}, "children": [
        {"classname": "Sprite", "options": {"fileName": "hero.png", "tag": 1, "actionTag": 4, "x": 7, "skewX": 5}}
    ]},
    "action": {"duration": 10, "timelines": [
        {"frameType": "PositionFrame", "actionTag": 4, "frames": [
            {"frameIndex": 0, "x": 0, "y": 0, "tween": true}, {"frameIndex": 10, "x": 50, "y": 20}
        ]},
        {"frameType": "VisibleFrame", "actionTag": 4, "frames": [{"frameIndex": 0, "value": true}]}
    ]}
}]]
)
local root, action = cc.CSLoader:createNode(name), cc.CSLoader:createTimeline(name)
local hero = root:getChildByTag(1)
show(hero, hero:getPositionX(), hero:getSkewX(), hero:isVisible()) -- prints: cc.Sprite 7 5 false
show(hero:getUserObject()) -- prints: ccs.ActionTimelineData

root:runAction(action)
action:gotoFrameAndPause(5)
show(hero:isVisible(), hero:getPosition()) -- prints: true 25 10
