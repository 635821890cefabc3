local scene = display.newScene()

-- The moon is 128 × 128, the star 64 × 64.
local moon = display.newSprite("moon.png"):pos(480, 320):addTo(scene)
local star = display.newSprite("star.png"):align(display.CENTER_BOTTOM, 64, 128):addTo(moon)

local centre = star:convertToWorldSpaceAR(cc.p(0, 0))
print(centre.x, centre.y)

return scene
