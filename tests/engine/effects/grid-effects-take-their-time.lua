-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 100
-- warns: grid effects take their time but are not drawn
local scene, node, cells, centre =
    cc.Scene:create(), cc.NodeGrid:create(), cc.size(4, 2), cc.p(5, 6)
scene:addChild(node)
local steps = {}
for _, effect in ipairs({
    { "FlipX3D" },
    { "FlipY3D" },
    { "SplitRows", 3 },
    { "SplitCols", 5 },
    { "PageTurn3D", cells },
    { "FadeOutTRTiles", cells },
    { "FadeOutBLTiles", cells },
    { "FadeOutUpTiles", cells },
    { "FadeOutDownTiles", cells },
    { "ShuffleTiles", cells, 1 },
    { "TurnOffTiles", cells },
    { "Shaky3D", cells, 2, false },
    { "ShakyTiles3D", cells, 2, false },
    { "ShatteredTiles3D", cells, 2, false },
    { "Waves3D", cells, 2, 11 },
    { "Liquid", cells, 2, 12 },
    { "WavesTiles3D", cells, 2, 13 },
    { "JumpTiles3D", cells, 2, 14 },
    { "Waves", cells, 2, 15, true, true },
    { "Lens3D", cells, centre, 50 },
    { "Ripple3D", cells, centre, 50, 2, 16 },
    { "Twirl", cells, centre, 2, 17 },
}) do
    local action = cc[effect[1]]:create(0.0613, unpack(effect, 2))
    local facts = { tolua.type(action) }
    if
        #effect > 3
        and type(effect[#effect == 6 and 4 or #effect]) == "number"
        and effect[1] ~= "Lens3D"
    then
        action:setAmplitude(action:getAmplitude() + 100)
        facts[#facts + 1] = action:getAmplitude()
    end
    if action.getPosition then
        action:setPosition(cc.pAdd(action:getPosition(), centre))
        facts[#facts + 1] = action:getPosition().y
    end
    steps[#steps + 1] = action
    steps[#steps + 1] = cc.CallFunc:create(function()
        local grid, frame = node:getGrid(), cc.Director:getInstance():getTotalFrames()
        print(table.concat(facts, " "), tolua.type(grid), grid:getGridSize().width, frame)
    end)
end
node:runAction(cc.Sequence:create(steps))
return scene
-- prints: cc.FlipX3D cc.Grid3D 1 5
-- prints: cc.FlipY3D cc.Grid3D 1 9
-- prints: cc.SplitRows cc.TiledGrid3D 1 13
-- prints: cc.SplitCols cc.TiledGrid3D 5 16
-- prints: cc.PageTurn3D cc.Grid3D 4 20
-- prints: cc.FadeOutTRTiles cc.TiledGrid3D 4 24
-- prints: cc.FadeOutBLTiles cc.TiledGrid3D 4 27
-- prints: cc.FadeOutUpTiles cc.TiledGrid3D 4 31
-- prints: cc.FadeOutDownTiles cc.TiledGrid3D 4 35
-- prints: cc.ShuffleTiles cc.TiledGrid3D 4 38
-- prints: cc.TurnOffTiles cc.TiledGrid3D 4 42
-- prints: cc.Shaky3D cc.Grid3D 4 46
-- prints: cc.ShakyTiles3D cc.TiledGrid3D 4 49
-- prints: cc.ShatteredTiles3D cc.TiledGrid3D 4 53
-- prints: cc.Waves3D 111 cc.Grid3D 4 57
-- prints: cc.Liquid 112 cc.Grid3D 4 60
-- prints: cc.WavesTiles3D 113 cc.TiledGrid3D 4 64
-- prints: cc.JumpTiles3D 114 cc.TiledGrid3D 4 68
-- prints: cc.Waves 115 cc.Grid3D 4 71
-- prints: cc.Lens3D 12 cc.Grid3D 4 75
-- prints: cc.Ripple3D 116 12 cc.Grid3D 4 79
-- prints: cc.Twirl 117 12 cc.Grid3D 4 82
