-- run: --frames 12 --tap 196,132@2 --tap 196,132@6
local group =
    cc.ui.UICheckBoxButtonGroup.new(display.LEFT_TO_RIGHT):setLayoutSize(300, 64):pos(100, 100)
for _ = 1, 3 do
    group:addButton(cc.ui.UICheckBoxButton.new({ off = "tile.png", on = "star.png" }))
end
group:onButtonSelectChanged(function(event)
    print(event.last, event.selected)
end)
group:getButtonAtIndex(1):setButtonSelected(true) -- prints: 0 1

local scene = display.newScene():add(group)
scene:performWithDelay(function()
    -- prints: 1 2
    print(
        group:getButtonAtIndex(1):isButtonSelected(),
        group:getButtonAtIndex(2):isButtonSelected()
    ) -- prints: false true
    group:removeButtonAtIndex(1) -- prints: 2 1
    group:removeButtonAtIndex(1) -- prints: 1 0
end, 0.15)
display.replaceScene(scene)
