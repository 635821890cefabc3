---The base of a screen. It is a node, not a scene, and it hears its lifecycle from the start.
---
---A subclass builds its contents in `onCreate`. One that writes its own `ctor` hides this one, and
---then has no app, no `onCreate` and no `onEnter` unless it calls `super.ctor` too.
---@class mvc.ViewBase : StockClass, cc.Node
local ViewBase = class("ViewBase", cc.Node)

---@param app mvc.AppBase
---@param name string
function ViewBase:ctor(app, name)
    self.app_, self.name_ = app, name
    self:enableNodeEvents()

    -- `rawget` does not follow `__index`, so a view never loads its parent class's layout.
    local file = rawget(self.class, "RESOURCE_FILENAME")
    if file then
        self:createResourceNode(file)
        self:createResourceBinding(rawget(self.class, "RESOURCE_BINDING") or {})
    end

    if self.onCreate then
        self:onCreate()
    end
end

---@return mvc.AppBase
function ViewBase:getApp()
    return self.app_
end

---This hides the engine's `getName`, which `getChildByName` still goes by.
---@return string
function ViewBase:getName()
    return self.name_
end

---@return cc.Node?
function ViewBase:getResourceNode()
    return self.resourceNode_
end

---Loads a Cocos Studio layout in place of any earlier one.
---@param file string
function ViewBase:createResourceNode(file)
    local node = cc.CSLoader:createNode(file)
    if self.resourceNode_ then
        self.resourceNode_:removeSelf()
    end
    self.resourceNode_ = node:addTo(self)
end

---Stores children of the layout in fields, and sends their touches to methods.
---@param bindings table<string, { varname: string?, events: { event: string, method: string }[]? }>
function ViewBase:createResourceBinding(bindings)
    assert(self.resourceNode_, "ViewBase:createResourceBinding() - not load resource node")
    for name, binding in pairs(bindings) do
        local child = self.resourceNode_:getChildByName(name)
        if binding.varname then
            self[binding.varname] = child
        end
        for _, wanted in ipairs(binding.events or {}) do
            if wanted.event == "touch" then
                child:onTouch(handler(self, self[wanted.method]))
            end
        end
    end
end

-- Early versions of the template misspelt these, and tutorials copied them.
ViewBase.createResoueceNode = ViewBase.createResourceNode
ViewBase.createResoueceBinding = ViewBase.createResourceBinding

---Shows the view as the only content of a new scene.
---@param transition string? as for `display.wrapScene`
---@param seconds number?
---@param detail any
---@return self
function ViewBase:showWithScene(transition, seconds, detail)
    local scene = display.newScene(self.name_)
    scene:addChild(self:setVisible(true))
    display.runScene(scene, transition, seconds, detail)
    return self
end

return ViewBase
