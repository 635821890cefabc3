-- run: --frames 10 --tap 480,320@2
local box =
    cc.ui.UICheckBoxButton.new({ off = "tile.png", on = { "tile.png", "star.png" } }):center()
box:setButtonSelected(true)

local function report(event)
    print(event.name, box:isButtonSelected(), #box.sprite_)
end
box:onButtonPressed(report)
    :onButtonRelease(report)
    :onButtonStateChanged(report)
    :onButtonClicked(report)
box:setButtonSelected(true)
display.replaceScene(display.newScene():add(box))

-- prints: PRESSED_EVENT false 2
-- prints: RELEASE_EVENT true 2
-- prints: STATE_CHANGED_EVENT false 1
-- prints: CLICKED_EVENT false 1
