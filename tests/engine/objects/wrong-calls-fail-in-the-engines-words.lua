local node = cc.Node:create()

local function fails(expected, ...)
    local ok, message = pcall(...)
    assert(not ok and message == expected, message)
end

local function count(method, given, wanted)
    local text = "cc.Node:%s has wrong number of arguments: %d, was expecting %d \n"
    return text:format(method, given, wanted)
end

local function receiver(method, given)
    local text = "error in function 'lua_cocos2dx_Node_%s'.\n"
        .. "     argument #1 is '%s'; 'cc.Node' expected.\n"
    return text:format(method, given)
end

fails(count("setVisible", 0, 1), node.setVisible, node)
fails(count("setVisible", 2, 1), node.setVisible, node, true, nil)
fails("invalid arguments in function 'lua_cocos2dx_Node_setVisible'", node.setVisible, node, 1)
fails(receiver("setVisible", "boolean"), node.setVisible, true)
fails(receiver("getTag", "[no object]"), node.getTag)
fails(receiver("create", "[no object]"), cc.Node.create)
fails("invalid 'cobj' in function 'lua_cocos2dx_Node_getTag'", node.getTag, nil)

-- Overloads report a wrong type as a wrong count.
fails(count("setPosition", 2, 1), node.setPosition, node, "left", 0)
fails(count("addChild", 1, 3), node.addChild, node, "child")
fails(count("addChild", 0, 3), node.addChild, cc.Node:create())

node:release()
fails(
    "invalid 'self' in function 'setTouchEnabled'",
    tolua.getcfunction(node, "setTouchEnabled"),
    node,
    true
)
fails(
    "invalid 'cobj' in function 'lua_cocos2dx_Node_removeFromParentAndCleanup'",
    node.removeFromParent,
    node
)
