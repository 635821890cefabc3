local ignored = require("moonlens.ignored")
local positional = require("framework.positional")

---@class cc.Layer
local Layer = cc.Layer

local warnOfAcceleration =
    ignored.wholly("cc.Layer:onAccelerate", "as on a desktop, no acceleration is ever reported")

---@param listener function
---@return self
function Layer:onTouch(listener)
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, positional.touch(listener))
    return self
end

---@param listener function
---@return self
function Layer:onKeypad(listener)
    self:addNodeEventListener(cc.KEYPAD_EVENT, positional.keypad(listener))
    return self
end

---@param listener function
---@return self
function Layer:onAccelerate(listener)
    warnOfAcceleration()
    self:addNodeEventListener(cc.ACCELERATE_EVENT, positional.acceleration(listener))
    return self
end

---@param enabled boolean
---@return self
function Layer:enableTouch(enabled)
    self:setTouchEnabled(enabled)
    return self
end

---@param enabled boolean
---@return self
function Layer:enableKeypad(enabled)
    self:setKeypadEnabled(enabled)
    return self
end

---@param enabled boolean
---@return self
function Layer:enableAccelerometer(enabled)
    self:setAccelerometerEnabled(enabled)
    return self
end
