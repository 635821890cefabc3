-- run: --frames 10
local list = cc.ui.UIListView.new({
    viewRect = cc.rect(0, 0, 150, 64),
    direction = cc.ui.UIListView.DIRECTION_HORIZONTAL,
})
for _ = 1, 4 do
    local item = list:newItem(display.newSprite("coin.png"))
    item:setItemSize(64, 64)
    list:addItem(item)
end
list:reload():onTouch(function(event)
    print(event.name, event.itemPos)
end)

local scene = display.newScene():add(list)
scene:performWithDelay(function()
    list:scrollTo(-70, 0)
end, 0.05)
display.replaceScene(scene)

-- prints: itemDisappear 1
-- prints: itemAppearChange 2
-- prints: itemAppear 3
-- prints: itemAppearChange 4
