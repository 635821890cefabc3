-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
-- warns: grid effects take their time but are not drawn
local cells, centre = cc.size(4, 3), cc.p(5, 6)
local ARGUMENTS = {
    FlipY3D = {},
    SplitRows = { 3 },
    FadeOutDownTiles = { cells },
    TurnOffTiles = { cells, 7 },
    Shaky3D = { cells, 2, true },
    Lens3D = { cells, centre, 9 },
    Ripple3D = { cells, centre, 9, 2, 30 },
    Waves = { cells, 2, 30, true, true },
}
for class, arguments in pairs(ARGUMENTS) do
    local effect = cc[class]:new()
    assert(effect:initWithDuration(2, unpack(arguments)) == true)
    assert(tolua.type(effect) == "cc." .. class and effect:getDuration() == 2)
end

local twirl = cc.Twirl:new()
twirl:initWithDuration(1, cells, centre, 2, 30)
print(twirl:getAmplitude(), twirl:getAmplitudeRate(), twirl:getPosition().y) -- prints: 30 1 6

local flip = cc.FlipX3D:new()
print(flip:initWithSize(cc.size(1, 1), 3), flip:getDuration()) -- prints: true 3
print(pcall(flip.initWithSize, flip, cells, 3))
-- prints: false ASSERT FAILED ON LUA EXECUTE: Grid size must be (1,1)
print(cc.ReuseGrid:new():initWithTimes(2), tolua.type(cc.CallFunc:new()))
-- prints: true cc.CallFunc

print(pcall(flip.getAmplitudeRate, flip))
-- prints: false ASSERT FAILED ON LUA EXECUTE: Subclass should implement this method!
print(pcall(flip.setAmplitudeRate, flip, 1))
-- prints: false ASSERT FAILED ON LUA EXECUTE: Subclass should implement this method!

local curve = cc.BezierTo:new()
local _, refusal = pcall(curve.initWithDuration, curve, 1, { centre, centre, centre })
print(refusal:match("invalid.*"))
-- prints: invalid arguments in function 'lua_cocos2dx_BezierTo_initWithDuration'
