-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local layer = cc.LayerColor:create(cc.c4b(1, 2, 3, 4))
local function size()
    return layer:getContentSize().width .. "x" .. layer:getContentSize().height
end
print(layer:changeWidth(10) == layer, size()) -- prints: true 10x640
print(layer:changeHeight(20) == layer, size()) -- prints: true 10x20
print(layer:changeWidthAndHeight(30, 40) == layer, size()) -- prints: true 30x40

local sky = cc.LayerGradient:create(cc.c4b(1, 2, 3, 4), cc.c4b(5, 6, 7, 8))
print(sky:getStartColor().r, sky:getEndOpacity(), sky:isCompressedInterpolation()) -- prints: 1 8 true
sky:setStartColor(cc.c3b(9, 9, 9)):setEndColor(cc.c3b(10, 10, 10)):setVector(cc.p(1, 0))
sky:setStartOpacity(11):setEndOpacity(12):setCompressedInterpolation(false)
print(sky:getColor().r, sky:getEndColor().r, sky:getVector().x, sky:isCompressedInterpolation()) -- prints: 9 10 1 false
print(sky:getStartOpacity(), sky:getEndOpacity(), sky:getOpacity()) -- prints: 11 12 255
