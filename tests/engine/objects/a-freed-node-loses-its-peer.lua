local node = cc.Node:create()
node.health = 10
function node:greet() end
node:release()

assert(node.health == nil and node.greet == nil and tolua.getpeer(node) == nil)
assert(tolua.type(node) == "cc.Node" and type(node) == "userdata")
assert(tolua.cast(node, "cc.Node") == nil)
local _, message = pcall(function()
    node:setVisible(true)
end)
assert(message:match(":10: invalid 'cobj' in function 'lua_cocos2dx_Node_setVisible'$"), message)

-- Its place in the engine goes to another node, which it must not come to stand for.
local successor = cc.Node:create()
assert(successor ~= node and successor.health == nil and tolua.isnull(node))
