local scene = display.newScene()
local map = cc.TMXTiledMap:create("wall.tmx"):move(224, 128):addTo(scene)
local bricks = map:getLayer("bricks")

local function cellAt(location)
    local point = map:convertToNodeSpace(location)
    local tile, size = map:getTileSize(), map:getMapSize()
    local column = math.floor(point.x / tile.width)
    local row = size.height - math.floor(point.y / tile.height)
    if column >= 0 and column < size.width and row >= 0 and row < size.height then
        return cc.p(column, row)
    end
end

local listener = cc.EventListenerTouchOneByOne:create()
listener:registerScriptHandler(function(touch)
    local cell = cellAt(touch:getLocation())
    if cell then
        bricks:removeTileAt(cell)
        print("removed", cell.x, cell.y)
    end
    return true
end, cc.Handler.EVENT_TOUCH_BEGAN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, map)

return scene
