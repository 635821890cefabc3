local on, off = cc.MenuItemFont:create("On"), cc.MenuItemFont:create("Off")
local toggle = cc.MenuItemToggle:create(on, off)
toggle:registerScriptTapHandler(function()
    print(toggle:getSelectedIndex(), toggle:getSelectedItem():getLabel():getString())
end)
toggle:activate() -- prints: 1 Off
assert(on:getParent() == nil and off:getParent() == toggle)
toggle:activate() -- prints: 0 On
toggle:setEnabled(false):activate()
assert(not off:isEnabled() and off:getColor().r == 126)
