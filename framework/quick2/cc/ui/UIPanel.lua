---A container whose backgrounds follow its size.
---@class UIPanel : Class, cc.Node
local UIPanel = class("UIPanel", function(options)
    return options.clipAble and CCClippingNode:create() or display.newNode()
end)

function UIPanel:ctor()
    self.subControl = {}
end

---@param node cc.Node is resized along with the panel from now on
function UIPanel:addSubControl(node)
    table.insert(self.subControl, node)
end

---@param width number
---@param height number
function UIPanel:setSize(width, height)
    for _, node in ipairs({ self, unpack(self.subControl) }) do
        node:setContentSize(width, height)
    end
end

return UIPanel
