-- A `ccui` widget calls its listener with itself and a number. These methods take a callback that
-- gets one table instead: `{ name = "ended", target = button }`.

---@alias WidgetCallback fun(event: { name: string?, target: ccui.Widget, [string]: any })

---Makes a method that listens through the engine's method `register`.
---@param register string
---@param names string what the numbers from 0 up mean, separated by white space
---@return fun(self: ccui.Widget, callback: WidgetCallback): ccui.Widget
local function naming(register, names)
    local byNumber = {}
    for name, number in pairs(require("moonlens.enumerate")({}, "", names)) do
        byNumber[number] = name
    end
    return function(self, callback)
        self[register](self, function(sender, number)
            callback({ name = byNumber[number], target = sender })
        end)
        return self
    end
end

local SCROLLING = [[SCROLL_TO_TOP SCROLL_TO_BOTTOM SCROLL_TO_LEFT SCROLL_TO_RIGHT SCROLLING
    BOUNCE_TOP BOUNCE_BOTTOM BOUNCE_LEFT BOUNCE_RIGHT CONTAINER_MOVED AUTOSCROLL_ENDED]]
local TYPING = "ATTACH_WITH_IME DETACH_WITH_IME INSERT_TEXT DELETE_BACKWARD"

ccui.CheckBox.onEvent = naming("addEventListener", "selected unselected")
ccui.Slider.onEvent = naming("addEventListener", "ON_PERCENTAGE_CHANGED")
ccui.TextField.onEvent = naming("addEventListener", TYPING)
ccui.ScrollView.onEvent = naming("addEventListener", SCROLLING)
ccui.ScrollView.onScroll = ccui.ScrollView.onEvent
ccui.ListView.onEvent = naming("addEventListener", "ON_SELECTED_ITEM_START ON_SELECTED_ITEM_END")
ccui.ListView.onScroll = naming("addScrollViewEventListener", SCROLLING)
ccui.PageView.onEvent = naming("addEventListener", "TURNING")

local onTouchPhase = naming("addTouchEventListener", "began moved ended cancelled")

---The event's `x` and `y` are always 0. Ask the target's `getTouchBeganPosition` and the like.
---@param callback WidgetCallback
---@return self
function ccui.Widget:onTouch(callback)
    return onTouchPhase(self, function(event)
        event.x, event.y = 0, 0
        callback(event)
    end)
end

---@param callback WidgetCallback hears "began", "changed", "ended" and "return"
---@return self
function ccui.EditBox:onEditHandler(callback)
    self:registerScriptEditBoxHandler(function(name, sender)
        callback({ name = name, target = sender })
    end)
    return self
end

---@return self
function ccui.EditBox:removeEditHandler()
    self:unregisterScriptEditBoxHandler()
    return self
end
