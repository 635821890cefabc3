-- run: --dialect quick3 --frames 1
-- with: tests/fixtures/armatures
local puppet = require("rig").create()
local animation, body = puppet:getAnimation(), puppet:getBone("body")

local function heightAfterFrame()
    puppet:update(1 / 60)
    return body:getNodeToArmatureTransform()[14]
end

-- At this speed, a frame of the stage is a frame of the timeline, in which the body rises by 2.
animation:setSpeedScale(9 / 8)
animation:play("wave")
assert(heightAfterFrame() == 22)
animation:pause()
assert(heightAfterFrame() == 22 and animation:getCurrentMovementID() == "wave")
animation:resume()
animation:update(1 / 60)
assert(body:isTransformDirty() and heightAfterFrame() == 26)
animation:stop()
assert(heightAfterFrame() == 26 and animation:getCurrentMovementID() == "")
