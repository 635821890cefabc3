-- What the widgets have in common. They wrap different engine objects, so they cannot share a
-- parent class; each is given these pieces instead.

local control = {}

local LAYOUT = "components.ui.LayoutProtocol"

---The states of something that can be pressed and disabled.
---@type StateRule[]
control.PRESSABLE = {
    { name = "press", from = "normal", to = "pressed" },
    { name = "release", from = "pressed", to = "normal" },
    { name = "disable", from = { "normal", "pressed" }, to = "disabled" },
    { name = "enable", from = "disabled", to = "normal" },
}

---Gives a node events and a layout size, and makes its children fade and tint with it.
---@param widget cc.Node
function control.adopt(widget)
    cc(widget)
    widget:addComponent(LAYOUT):exportMethods()
    widget:addComponent("components.behavior.EventProtocol"):exportMethods()
    widget:setCascadeOpacityEnabled(true)
    widget:setCascadeColorEnabled(true)

    widget:addNodeEventListener(cc.NODE_EVENT, function(event)
        if event.name == "cleanup" then
            widget:removeAllEventListeners()
        end
    end)
end

---The component's own `setLayoutSize`, for widgets whose method of that name hides it.
---@param widget cc.Node
---@param width number
---@param height number
function control.storeLayoutSize(widget, width, height)
    widget:getComponent(LAYOUT):setLayoutSize(width, height)
end

---Gives a widget a state machine, in `fsm_`, that calls its `onChangeState_`.
---@param widget cc.Node
---@param rules StateRule[]
---@param initial string
function control.addStates(widget, rules, initial)
    widget.fsm_ = cc({}):addComponent("components.behavior.StateMachine"):exportMethods()
    widget.fsm_:setupState({
        initial = initial,
        events = rules,
        callbacks = { onchangestate = handler(widget, widget.onChangeState_) },
    })
end

---Forces a change of state, and tells the widget's listeners.
---@param widget cc.Node
---@param change string
function control.changeState(widget, change)
    widget.fsm_:doEventForce(change)
    widget:dispatchEvent({ name = "STATE_CHANGED_EVENT", state = widget.fsm_:getState() })
end

---@param widget cc.Node
---@param enabled boolean
function control.setEnabled(widget, enabled)
    widget:setTouchEnabled(enabled)
    local change = enabled and "enable" or "disable"
    if widget.fsm_:canDoEvent(change) then
        control.changeState(widget, change)
    end
end

---Scales a sprite until it covers the given size.
---@param sprite cc.Node
---@param width number
---@param height number
function control.scaleToSize(sprite, width, height)
    local natural = sprite:getContentSize()
    sprite:setScaleX(width / natural.width)
    sprite:setScaleY(height / natural.height)
end

---Resizes a nine-slice sprite, or scales an ordinary one.
---@param sprite cc.Node
---@param isNineSlice boolean?
---@param width number
---@param height number
function control.resize(sprite, isNineSlice, width, height)
    if isNineSlice then
        sprite:setContentSize(cc.size(width, height))
    else
        control.scaleToSize(sprite, width, height)
    end
end

---A sprite for one of a widget's images. Nine-slice sprites all take the widget's `scale9Size_`,
---which the first of them sets if nothing else has.
---@param widget cc.Node
---@param image ImageSource
---@return cc.Sprite
function control.newSprite(widget, image)
    if not widget.scale9_ then
        return display.newSprite(image)
    end

    local sprite = display.newScale9Sprite(image)
    if widget.scale9Size_ then
        sprite:setContentSize(cc.size(unpack(widget.scale9Size_)))
    else
        local natural = sprite:getContentSize()
        widget.scale9Size_ = { natural.width, natural.height }
    end
    return sprite
end

---A rectangle of `node`, moved to world space. As in quick, its size is not scaled.
---@param node cc.Node
---@param rect cc.Rect
---@return cc.Rect
function control.toWorld(node, rect)
    local corner = node:convertToWorldSpace(cc.p(rect.x, rect.y))
    return cc.rect(corner.x, corner.y, rect.width, rect.height)
end

return control
