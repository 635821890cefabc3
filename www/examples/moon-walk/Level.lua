-- The map, and all that the game needs to know about its cells.
local Level = class("Level", function(file)
    return cc.TMXTiledMap:create(file)
end)

function Level:ctor()
    self.things = self:getLayer("things")
    self.side = self:getTileSize().width
    self.columns, self.rows = self:getMapSize().width, self:getMapSize().height
end

-- Tiled counts rows from the top, but the engine measures y from the bottom.
function Level:cellAt(point)
    return cc.p(math.floor(point.x / self.side), self.rows - 1 - math.floor(point.y / self.side))
end

function Level:middleOf(cell)
    return cc.p((cell.x + 0.5) * self.side, (self.rows - cell.y - 0.5) * self.side)
end

-- Each tile's kind is a property that is set in the tileset.
function Level:kindAt(cell)
    if cell.x < 0 or cell.x >= self.columns or cell.y < 0 or cell.y >= self.rows then
        return "wall"
    end
    local gid = self.things:getTileGIDAt(cell)
    return gid ~= 0 and self:getPropertiesForGID(gid).kind or "floor"
end

function Level:count(kind)
    local count = 0
    for y = 0, self.rows - 1 do
        for x = 0, self.columns - 1 do
            count = count + (self:kindAt(cc.p(x, y)) == kind and 1 or 0)
        end
    end
    return count
end

return Level
