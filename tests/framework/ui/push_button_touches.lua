-- run: --frames 40 --tap 480,320@2 --drag 480,320,480,600@6 --tap 100,100@20
local scene = display.newScene()
local button = cc.ui.UIPushButton.new({ normal = "button.png", pressed = "button-pressed.png" })

local function report(event)
    print(event.name, event.touchInTarget, event.target.currentImage_)
end
button:onButtonPressed(report):onButtonRelease(report):onButtonClicked(report):center():addTo(scene)

-- prints: PRESSED_EVENT true button-pressed.png
-- prints: RELEASE_EVENT true button.png
-- prints: CLICKED_EVENT true button.png
-- prints: PRESSED_EVENT true button-pressed.png
-- prints: RELEASE_EVENT false button.png

cc.ui.UIPushButton
    .new("button.png")
    :onButtonPressed(report)
    :setButtonEnabled(false)
    :pos(100, 100)
    :addTo(scene)
display.replaceScene(scene)
