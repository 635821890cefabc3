local Badge = class("Badge", function()
    print("factory")
    return display.newSprite("coin.png")
end)

function Badge:ctor(image)
    print("ctor", self:getContentSize().width)
    self.image = image
end

local scene = display.newScene()
Badge.new("moon.png"):center():addTo(scene)

return scene
