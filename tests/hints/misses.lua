function __G__TRACKBACK__() end
local function try(work)
    xpcall(work, __G__TRACKBACK__)
end
-- error: attempt to

local Bell = {}
function Bell.ring() end
try(function()
    local bell = setmetatable({}, Bell)
    bell.ring() -- hint: missing-index
end)

local Tower = class("Tower")
function Tower:ctor()
    self.height = 30
end
local Keep = class("Keep", Tower)
function Keep:ctor() -- hint: parent-ctor-skipped
    self.guards = 2
end
try(function()
    local keep = Keep.new()
    return keep.height > 10
end)

try(function()
    local tower = Tower.new()
    return tower.heigth + 1 -- hint: misspelt-key
end)
try(function()
    display.newNode():SetScale(2) -- hint: misspelt-key
end)

local Tile = class("Tile", display.newNode)
local Wall = class("Wall", Tile)
function Tile:crack() end
try(function()
    Wall.new():crack() -- hint: late-method
end)

try(function()
    return table.unpack({}) -- hint: newer-lua
end)
try(function()
    return Inventory.new() -- hint: fragment
end)
try(function()
    require("app.shop") -- hint: fragment
end)
-- error: module 'app.shop' not found
