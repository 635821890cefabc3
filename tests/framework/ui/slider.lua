-- run: --frames 30 --tap 400,332@2 --drag 140,332,240,332@5
local slider = cc.ui.UISlider.new(
    display.LEFT_TO_RIGHT,
    { bar = "button.png", button = "ball.png" },
    {
        scale9 = true,
        min = 10,
        max = 50,
    }
)
slider:setSliderSize(464, 64):align(display.LEFT_BOTTOM, 100, 300)
print(slider:getSliderValue(), slider.buttonSprite_:getPosition()) -- prints: 10 32 32

slider:onSliderPressed(function(event)
    print("pressed at", event.x) -- prints: pressed at 140
end)
slider:onSliderRelease(function()
    print(checkint(slider:getSliderValue()), checkint(slider.buttonSprite_:getPositionX())) -- prints: 20 132
end)
display.replaceScene(display.newScene():add(slider))

local upright =
    cc.ui.UISlider.new(display.TOP_TO_BOTTOM, { bar = "panel.png", button = "ball.png" })
upright:setSliderSize(96, 192):align(display.CENTER):setSliderValue(25)
assert(upright.buttonSprite_:getPositionY() == 32)

slider:setSliderValue(51) -- error: UISlider:setSliderValue() - invalid value
