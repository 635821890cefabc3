local Scores = {
    best = { 0 }, -- hint: shared-default
}
Scores.__index = Scores
function Scores:record(points)
    self.best[1] = points
end
setmetatable({}, Scores):record(1)
setmetatable({}, Scores):record(2)

-- A native class copies its fields, but a copy of a table is the same table.
local Token = class("Token", display.newNode)
Token.place = { x = 0 } -- hint: shared-default
for x = 1, 2 do
    local token = Token.new()
    token.place.x = x
end
