-- heavy
-- run: --frames 4
local action = cc.CallFunc
    :create(function()
        print("reached")
    end)
    :retain()
for _ = 1, 100000 do
    action = cc.Sequence:create(action, cc.Show:create())
end
local scene = cc.Scene:create()
scene:runAction(action:clone())
cc.Director:getInstance():runWithScene(scene)
-- prints: reached
