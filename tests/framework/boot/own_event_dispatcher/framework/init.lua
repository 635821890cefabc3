-- As quick 3.3's own scripts do, this keeps a node's listeners in Lua.
function cc.Node:listen(kind, listener)
    self.listeners = self.listeners or {}
    self.listeners[kind] = listener
    self:registerScriptHandler(function(name)
        self.heard = name
    end)
    self:setTouchEnabled(true)
end

function cc.Node:EventDispatcher(kind, event)
    local listener = self.listeners[kind]
    return not listener or listener(event)
end
