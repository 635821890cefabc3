-- run: --frames 6 --tap 290,290@3
-- Only the position along the list counts, so a click beside a narrow item is a click on it.
local list = cc.ui.UIListView.new({
    viewRect = cc.rect(100, 100, 200, 210),
    direction = cc.ui.UIScrollView.DIRECTION_VERTICAL,
})
for _ = 1, 5 do
    local item = list:newItem(display.newSprite("coin.png"))
    item:setItemSize(64, 64)
    list:addItem(item)
end
list:reload():setTouchType(false)
list:onTouch(function(event)
    if event.name == "clicked" then
        print(event.itemPos, event.point.x, event.point.y) -- prints: 1 190 44
    end
end)

display.replaceScene(display.newScene():add(list))
