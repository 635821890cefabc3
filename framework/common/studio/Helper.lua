-- The members of `ccui.Helper` that drive layout components.

local layout = require("moonlens.studio.layout")

local Helper = {}

---@param root cc.Node
function Helper.doLayout(_, root)
    if type(root) ~= "userdata" or tolua.isnull(root) then
        error("invalid arguments in function 'lua_cocos2dx_ui_Helper_doLayout'", 0)
    end
    layout.refreshChildren(root)
end

---@param isActive boolean
function Helper.changeLayoutSystemActiveState(_, isActive)
    layout.isActive = isActive
end

return Helper
