local scene = display.newScene()
local rows = display.newNode()

for index = 1, 10 do
    local button = cc.ui.UIPushButton.new("button.png")
    button:setButtonLabel(cc.ui.UILabel.new({ text = "Row " .. index }))
    button:onButtonClicked(function()
        print("row", index)
    end)
    button:setTouchSwallowEnabled(false)
    button:pos(480, 532 - index * 64):addTo(rows)
end

local view = cc.ui.UIScrollView.new({
    viewRect = cc.rect(390, 180, 180, 320),
    direction = cc.ui.UIScrollView.DIRECTION_VERTICAL,
})
view:addScrollNode(rows):addTo(scene)

return scene
