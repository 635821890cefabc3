-- run: --dialect cocos3 --frames 40
-- Confirmed on cocos2d-x 3.17.2.
-- prints: 120
-- prints: gone
local scene = display.newScene()
local node = display.newNode():rotate(30):addTo(scene)
node:onNodeEvent("cleanup", function()
    print("gone")
end)
node:rotateBy({
    rotation = 90,
    time = 0.25,
    removeSelf = true,
    onComplete = function()
        print(node:getRotation())
    end,
})
return scene
