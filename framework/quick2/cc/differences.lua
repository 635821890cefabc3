-- Components and widgets are the same as in 3.3, but for these.

cc.ui.UILabel.newTTFLabel_ = ui.newTTFLabel
cc.ui.UILabel.newBMFontLabel_ = ui.newBMFontLabel
cc.ui.UIPanel = require("framework.cc.ui.UIPanel")

require("moonlens.unsupported")(cc.mvc.AppBase, "cc.mvc.AppBase", {
    "checkLuaVMLeaks",
    "makeLuaVMSnapshot",
})

local EventProtocol = require("framework.cc.components.behavior.EventProtocol")

EventProtocol.TAGS_EVENTS = false

EventProtocol.removeAllEventListenersForEvent = DEPRECATED(
    EventProtocol.removeEventListenersByEvent,
    "EventProtocol:removeAllEventListenersForEvent",
    "EventProtocol:removeEventListenersByEvent"
)

local removeByHandle = EventProtocol.removeEventListener

---@param handleOrName string
---@param handle string? in 2.2.1, the event's name came first
---@return any target
function EventProtocol:removeEventListener(handleOrName, handle)
    if handle then
        PRINT_DEPRECATED(
            "EventProtocol:removeEventListener(eventName, handle) is deprecated, "
                .. "please use EventProtocol:removeEventListener(handle)"
        )
    end
    return removeByHandle(self, handle or handleOrName)
end
