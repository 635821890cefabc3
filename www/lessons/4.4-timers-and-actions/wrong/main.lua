local scene = display.newScene()
local bomb = display.newSprite("ball.png"):center():addTo(scene)

scene:schedule(function()
    print("tick")
end, 0.4)

scene:performWithDelay(function()
    bomb:removeFromParent()
    print("defused")
end, 1)

return scene
