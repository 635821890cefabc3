local scene = display.newScene()
local prize = display.newSprite("star.png"):center()
prize:retain()

scene:performWithDelay(function()
    print("freed:", tolua.isnull(prize))
    if not tolua.isnull(prize) then
        scene:addChild(prize)
    end
end, 0.5)

return scene
