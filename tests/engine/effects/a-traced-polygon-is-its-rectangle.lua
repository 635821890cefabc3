-- run: --dialect cocos3 --frames 1
local whole = cc.AutoPolygon:generatePolygon("hero.png") -- warns: the image is not traced
local part = cc.AutoPolygon:generatePolygon("hero.png", cc.rect(0, 0, 30, 20), 2)
print(part:getArea(), part:getVertCount(), part:getTrianglesCount()) -- prints: 600 4 2
part:setFilename("other.png")
print(whole:getRect().width, part:getFilename()) -- prints: 96 other.png

local sprite = cc.Sprite:create(whole)
print(sprite:getContentSize().width) -- prints: 96
sprite:setPolygonInfo(part)
print(sprite:getContentSize().width, sprite:initWithPolygon(whole)) -- prints: 30 true
