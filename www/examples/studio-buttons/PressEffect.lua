local UIButton = require("framework.cc.ui.UIButton")

local TAG = "PressEffect"

local PressEffect = {}

local function scaleTo(factor)
    return function(event)
        event.target:stop():scaleTo(0.06, factor)
    end
end

-- The loader has made the button already, so a subclass would come too late.
function PressEffect.extend(button)
    function button:setPressedActionEnabled(enabled)
        -- Remove by tag. Removing by event would take other people's listeners too.
        self:removeEventListenersByTag(TAG)
        if enabled then
            self:addEventListener(UIButton.PRESSED_EVENT, scaleTo(0.9), TAG)
            self:addEventListener(UIButton.RELEASE_EVENT, scaleTo(1), TAG)
        end
    end
end

return PressEffect
