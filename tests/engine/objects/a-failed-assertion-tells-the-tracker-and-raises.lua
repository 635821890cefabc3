function __G__TRACKBACK__(message)
    print(message)
end

local parent, child = cc.Node:create(), cc.Node:create()
parent:addChild(child)
local _, message = pcall(parent.addChild, parent, child) -- prints: child already added. It can't be added again
assert(message:find("ASSERT FAILED ON LUA EXECUTE:", 1, true))
assert(not pcall(parent.addChild, parent, nil)) -- prints: Argument must be non-nil
assert(parent:getChildrenCount() == 1)
