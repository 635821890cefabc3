-- run: --frames 4
local scene = cc.Scene:create()
local function add()
    local node = cc.Node:create()
    scene:addChild(node)
    return node
end
local function report(word)
    return cc.CallFunc:create(function(target)
        print(cc.Director:getInstance():getTotalFrames(), word)
        assert(not tolua.isnull(target))
    end)
end

-- An action that a callback runs has its first step in the same frame.
add():runAction(cc.CallFunc:create(function(node)
    node:runAction(report("appended"))
end))
-- After stopAllActions, it takes the place that the frame has already passed.
add():runAction(cc.CallFunc:create(function(node)
    node:stopAllActions()
    node:runAction(report("restarted"))
end))
-- The step in progress goes on, and its node lives until it ends.
add():runAction(cc.Sequence:create(cc.RemoveSelf:create(), report("removed")))

local stopped = add()
stopped:runAction(report("never")):setTag(7)
assert(stopped:getActionByTag(7):getTag() == 7)
stopped:stopActionByTag(7)
stopped:runAction(cc.CallFunc:create(function(_, data)
    print(data.word)
end, { word = "data" }))

cc.Director:getInstance():runWithScene(scene)
-- prints: 1 appended
-- prints: 1 removed
-- prints: data
-- prints: 2 restarted
