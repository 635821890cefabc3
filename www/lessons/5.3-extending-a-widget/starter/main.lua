local function makeSpringy(button)
    button:onButtonPressed(function()
        button:setScale(1.25)
    end)
    return button
end

local scene = display.newScene()
local button = cc.ui.UIPushButton.new("button.png"):center():addTo(scene)

button:onButtonPressed(function()
    print("pressed")
end)
makeSpringy(button)

return scene
