local Layer = cc.Layer

---@class LayerTouch
---@field name "began"|"moved"|"ended"|"cancelled"
---@field x number?
---@field y number?
---@field points table<integer, { id: integer, x: number, y: number }>? by finger, in place of x and y

---@param numbers number[] x, y and id of one finger after another
---@return table
local function pointsById(numbers)
    local points = {}
    for first = 1, #numbers, 3 do
        local x, y, id = unpack(numbers, first, first + 2)
        points[id] = { id = id, x = x, y = y }
    end
    return points
end

---Hears touches anywhere on the screen. For a single finger, return true from "began" to hear more.
---@param callback fun(event: LayerTouch): boolean?
---@param allFingers boolean?
---@param swallows boolean?
---@return self
function Layer:onTouch(callback, allFingers, swallows)
    allFingers = allFingers == true
    self:registerScriptTouchHandler(function(name, x, y)
        if allFingers then
            return callback({ name = name, points = pointsById(x) })
        end
        return callback({ name = name, x = x, y = y })
    end, allFingers, 0, swallows == true)
    self:setTouchEnabled(true)
    return self
end

---@return self
function Layer:removeTouch()
    self:setTouchEnabled(false)
    self:unregisterScriptTouchHandler()
    return self
end

---@param callback fun(key: "backClicked"|"menuClicked")
---@return self
function Layer:onKeypad(callback)
    self:registerScriptKeypadHandler(callback)
    self:setKeyboardEnabled(true)
    return self
end

---@return self
function Layer:removeKeypad()
    self:setKeyboardEnabled(false)
    self:unregisterScriptKeypadHandler()
    return self
end

---@param callback function is never called, as on any desktop
---@return self
function Layer:onAccelerate(callback)
    self:registerScriptAccelerateHandler(callback)
    self:setAccelerometerEnabled(true)
    return self
end

---@return self
function Layer:removeAccelerate()
    self:setAccelerometerEnabled(false)
    self:unregisterScriptAccelerateHandler()
    return self
end
