for name, global in pairs({
    ["framework.display"] = display,
    ["framework/transition"] = transition,
    ["src.framework.json"] = json,
    ["framework.device.lua"] = device,
    ["framework.cc.mvc.AppBase"] = cc.mvc.AppBase,
    ["framework.cc.ui.init"] = cc.ui,
    ["framework.cc.ui.UIButton"] = cc.ui.UIPushButton.super,
    ["framework.cc.components.Component"] = cc.Component,
}) do
    assert(require(name) == global, name)
end

assert(cc.VERSION == "3.3" and cc.ui.UIButton == nil and _G.scheduler == nil)
assert(getmetatable(_G) == nil and getmetatable(cc.ui) == nil, "no lookup that quick does not make")
