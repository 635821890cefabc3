local Shape = {}
Shape.__index = Shape
function Shape:init(width, height)
    self.width, self.height, self.tags = width, height, {}
end
local Tile = setmetatable({}, Shape)
Tile.__index = Tile
function Tile:init(size)
    Shape.init(self, size, size)
    self.kind = "tile"
end
function Shape:create(...)
    local shape = setmetatable({}, self)
    shape:init(...)
    return shape
end

local area = 0
for i = 1, 400000 do
    local tile = Tile:create(i % 9)
    area = area + tile.width * tile.height
end
print(area)
