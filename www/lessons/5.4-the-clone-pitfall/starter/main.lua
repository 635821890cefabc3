local function duplicate(label)
    return label:clone()
end

local scene = display.newScene()
local price = cc.ui.UILabel.new({ text = "10 gold", size = 40 }):pos(400, 380):addTo(scene)
price:setString("7 gold")

local copy = duplicate(price):pos(400, 280):addTo(scene)
print(copy:getString())

return scene
