-- Components, models and widgets.

cc.Registry = require("framework.cc.Registry")
cc.GameObject = require("framework.cc.GameObject")
cc.EventProxy = require("framework.cc.EventProxy")
cc.Component = require("framework.cc.components.Component")

for _, name in ipairs({
    "components.behavior.EventProtocol",
    "components.behavior.StateMachine",
    "components.ui.BasicLayoutProtocol",
    "components.ui.LayoutProtocol",
    "components.ui.DraggableProtocol",
}) do
    cc.Registry.add(require("framework.cc." .. name), name)
end

-- `cc` is a table, and yet `cc(object)` is a call: Lua finds `__call` in the table's metatable.
local metatable = getmetatable(cc) or {}

function metatable.__call(_, object)
    if not object then
        printError("cc() - invalid target")
        return nil
    end
    return cc.GameObject.extend(object)
end

setmetatable(cc, metatable)

cc.mvc = require("framework.cc.mvc.init")
cc.ui = require("framework.cc.ui.init")
cc.uiloader = require("framework.cc.uiloader.init")
