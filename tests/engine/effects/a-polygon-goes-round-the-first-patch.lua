-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

local function trace(...)
    local polygon = cc.AutoPolygon:generatePolygon("patches.png", ...)
    local area = math.floor(polygon:getArea() / 10 + 0.5) * 10
    print(polygon:getVertCount(), polygon:getTrianglesCount(), area, show(polygon.rect))
    return polygon
end
local diamond = trace()
local square = trace(cc.rect(40, 20, 20, 20))
trace(cc.rect(40, 20, 20, 20), 10)
print(pcall(trace, cc.rect(50, 0, 10, 10)))
print(pcall(cc.AutoPolygon.generatePolygon, cc.AutoPolygon, "flag.jpg"))

local sprite = cc.Sprite:create("hero.png")
print(sprite:initWithPolygon(square), show(sprite:getContentSize(), sprite:getTextureRect()))
sprite:setPolygonInfo(diamond)
print(show(sprite:getContentSize()))

local blank = cc.PolygonInfo:new()
blank.filename = "other.png"
blank:setRect(cc.rect(1, 2, 3, 4))
print(blank:getFilename(), show(blank:getRect(), blank:getArea(), blank:getVertCount()))

-- prints: 5 3 740 (0,0,60,40)
-- prints: 4 2 200 (40,20,20,20)
-- prints: 4 2 400 (40,20,20,20)
-- prints: false ASSERT FAILED ON LUA EXECUTE: image is all transparent!
-- prints: false ASSERT FAILED ON LUA EXECUTE: unsupported format, currently only supports rgba8888
-- prints: true (20,20) (0,0,60,40)
-- prints: (20,20)
-- prints: other.png (1,2,3,4) 0 0
