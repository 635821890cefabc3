-- run: --dialect plain
-- A place that has run correctly many times is still looked at now and then.
local Bell = {}
Bell.__index = Bell
function Bell:ring(_) end
local bell = setmetatable({}, Bell)
local quiet = { ring = function() end }
for round = 1, 10000 do
    local target = round > 5000 and bell or quiet
    target.ring("loud") -- hint: dot-call
end
