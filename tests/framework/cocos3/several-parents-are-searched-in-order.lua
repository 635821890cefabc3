-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local Walker, Swimmer = class("Walker"), class("Swimmer")
Walker.legs, Swimmer.legs = 2, 0
Walker.dives, Swimmer.dives = false, true
function Swimmer:ctor()
    error("the first parent's empty ctor hides this one")
end

local duck = class("Duck", Walker, Swimmer).new()
assert(duck.legs == 2 and duck.dives == true)
assert(iskindof(duck, "Duck") and iskindof(duck, "Swimmer") and not iskindof(duck, "Fish"))
