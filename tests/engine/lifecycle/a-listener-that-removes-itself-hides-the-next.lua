-- run: --dialect quick3 --frames 2
-- quick 3.3's NodeEx.lua removes listeners from the list that it is walking with `ipairs`.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
local node, first = cc.Node:create(), nil
first = node:addNodeEventListener(cc.NODE_EVENT, function()
    node:removeNodeEventListener(first)
end)
for _, name in ipairs({ "second", "third" }) do
    node:addNodeEventListener(cc.NODE_EVENT, function(event)
        print(name, event.name)
    end)
end
scene:addChild(node)
-- prints: third enter
-- prints: second enterTransitionFinish
-- prints: third enterTransitionFinish
