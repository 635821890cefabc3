local function label(text)
    return cc.ui.UILabel.new({ text = text })
end
assert(label("x"):getAnchorPoint().x == 0 and label("x"):getAnchorPoint().y == 0.5)

local button = cc.ui.UIPushButton.new("button.png"):setButtonLabel(label("go"))
button
    :setButtonLabel("disabled", label("wait"))
    :setButtonLabelOffset(5, 0)
    :align(display.LEFT_BOTTOM)
print(button:getButtonLabel():getPosition()) -- prints: 95 32
assert(button:getContentSize().width == 0 and button.sprite_[1]:getLocalZOrder() == -100)

button:onButtonStateChanged(function(event)
    print(event.state) -- prints: disabled
end)
button:setButtonLabelString("all"):setButtonLabelString("disabled", "later") -- shows: later
assert(button:getButtonLabel():getString() == "all")

local scene = display.newScene():add(button)
scene:performWithDelay(function()
    button:setButtonEnabled(false):setButtonEnabled(false)
    print(button:getButtonLabel():isVisible()) -- prints: false
end, 0)
display.replaceScene(scene)

button:setButtonImage("hover", "hero.png") -- error: UIPushButton:setButtonImage() - invalid state hover
