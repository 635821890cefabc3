-- run: --dialect quick2 --frames 5 --tap 300,200@2
local scene = display.newScene()

local label = ui.newTTFLabel({ text = "left", x = 100, y = 50 }):addTo(scene)
assert(label:getAnchorPoint().x == 0.5)
assert(label:getPositionX() == math.round(100 + label:getContentSize().width / 2))

ui.newTTFLabelWithShadow({ text = "before" }):addTo(scene):setString("after") -- shows: after

local item =
    ui.newImageMenuItem({ image = "coin.png", x = 300, y = 200, tag = 7, listener = print })
ui.newMenu({ item }):addTo(scene) -- prints: 7
return scene
