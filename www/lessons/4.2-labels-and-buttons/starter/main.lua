local scene = display.newScene()
local clicks = 0

local label = cc.ui.UILabel.new({ text = "Clicks: " .. clicks, size = 40 })
label:align(display.CENTER, 480, 420):addTo(scene)

local button = cc.ui.UIPushButton.new({ normal = "button.png", pressed = "button-pressed.png" })
button:pos(480, 280):addTo(scene)
button:onButtonClicked(function()
    clicks = clicks + 1
end)

label.text = "Press the button"

return scene
