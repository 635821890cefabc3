-- run: --dialect cocos3 --frames 1
-- with: tests/fixtures/art
-- heavy
-- The original reads past its image with most of these, so only the outcome's shape is checked.
local WILD = { 0, -5, 0.5, 30, 1e30, -1e30, math.huge, 0 / 0 }
local traced = 0
for _, corner in ipairs(WILD) do
    for _, side in ipairs(WILD) do
        for _, tolerance in ipairs(WILD) do
            local rect = cc.rect(corner, corner, side, side)
            local isTraced, polygon = pcall(
                cc.AutoPolygon.generatePolygon,
                cc.AutoPolygon,
                "patches.png",
                rect,
                tolerance
            )
            if isTraced then
                traced = traced + 1
                assert(polygon:getArea() >= 0 and polygon:getVertCount() < 200)
                cc.Sprite:create(polygon)
            else
                assert(polygon:find("image is all transparent!"))
            end
        end
    end
end
assert(traced > 0)

local whole = cc.AutoPolygon:generatePolygon("absent.png") -- warns: cannot load the image
print(whole:getVertCount(), whole:getArea()) -- prints: 4 4096
