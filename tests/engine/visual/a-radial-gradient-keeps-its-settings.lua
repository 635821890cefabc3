-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local function show(color)
    print(color.r, color.g, color.b, color.a)
end

local blank = cc.LayerRadialGradient:create()
print(blank:getRadius(), blank:getContentSize().width, blank:getBlendFunc().src) -- prints: 0 960 770
print(blank:initWithColor(cc.c4b(1, 2, 3, 4), cc.c4b(5, 6, 7, 8), 9, cc.p(1, 2), 0.5)) -- prints: true
show(blank:getStartColor()) -- prints: 1 2 3 4

local layer =
    cc.LayerRadialGradient:create(cc.c4b(9, 8, 7, 6), cc.c4b(5, 4, 3, 2), 100, cc.p(30, 40), 0.25)
print(layer:getRadius(), layer:getCenter().y, layer:getExpand()) -- prints: 100 40 0.25
layer:setRadius(50):setCenter(cc.p(1, 2)):setExpand(0.5):setStartOpacity(10):setEndOpacity(20)
print(layer:getRadius(), layer:getCenter().y, layer:getExpand()) -- prints: 50 2 0.5
print(layer:getStartOpacity(), layer:getEndOpacity()) -- prints: 10 20
layer:setStartColor(cc.c4b(11, 12, 13, 14)):setEndColor(cc.c3b(21, 22, 23))
show(layer:getStartColor3B()) -- prints: 11 12 13 nil
show(layer:getEndColor3B()) -- prints: 21 22 23 nil
show(layer:getEndColor()) -- prints: 21 22 23 255
layer:setBlendFunc({ src = gl.ONE, dst = gl.ONE })
print(layer:getBlendFunc().dst) -- prints: 1
