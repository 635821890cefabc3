-- run: --frames 10 --tap 565,320@2 --tap 480,320@6
local button = cc.ui.UIPushButton.new("button.png"):center()
button:onButtonPressed(function()
    button:setScale(0.5)
end)
button:onButtonRelease(function()
    button:setScale(1)
end)
button:onButtonClicked(function(event)
    print("clicked at", event.x) -- prints: clicked at 480
end)
display.replaceScene(display.newScene():add(button))
