-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 30
-- warns: grid effects take their time but are not drawn
local scene, node = cc.Scene:create(), cc.NodeGrid:create(cc.rect(0, 0, 0, 0))
local cells, first = cc.size(4, 2), nil
scene:addChild(node)
node:setTarget(cc.Sprite:create("hero.png"))
local lens = cc.Lens3D:create(0.05, cells, cc.p(0, 0), 50)
print(
    node:getGrid(),
    string.format("%.1f", lens:getLensEffect()),
    lens:reverse():getDuration() == lens:getDuration()
)
lens:setLensEffect(0.5)
lens:setConcave(true)
print(lens:getLensEffect())

local waves = cc.Waves3D:create(1, cells, 1, 1)
waves:setAmplitudeRate(waves:getAmplitudeRate() / 2)
print(waves:getAmplitudeRate())

local function report()
    local grid = node:getGrid()
    first = first or grid
    print(
        grid == first,
        grid:isActive(),
        grid:getReuseGrid(),
        grid:getStep().x,
        grid:getGridRect().width
    )
end
node:runAction(
    cc.Sequence:create(
        lens,
        cc.ReuseGrid:create(1),
        cc.CallFunc:create(report),
        cc.Waves3D:create(0.05, cells, 1, 1),
        cc.StopGrid:create(),
        cc.CallFunc:create(report),
        cc.CallFunc:create(function()
            print(tolua.type(lens:getGrid()))
            node:setGrid(nil)
            node:setGridRect(cc.rect(1, 2, 3, 4))
            print(node:getGrid(), node:getGridRect().height)
        end)
    )
)

local grid = cc.Grid3D:create(cells)
grid:setActive(false)
grid:setGridSize(cc.size(7, 7))
grid:setStep(cc.p(8, 8))
grid:setReuseGrid(9)
grid:setGridRect(cc.rect(0, 0, 10, 10))
grid:setNeedDepthTestForBlit(true)
grid:setTextureFlipped(false)
print(grid:getGridSize().width, grid:getNeedDepthTestForBlit(), grid:isTextureFlipped())
print(cc.TiledGrid3D:create(cells):isActive())
return scene
-- prints: nil 0.7 true
-- prints: 0.5
-- prints: 0.5
-- prints: 7 true false
-- prints: false
-- prints: true true 1 256 1024
-- prints: true false 0 256 1024
-- prints: cc.Grid3D
-- prints: nil 4
