-- run: --frames 40
local list = cc.ui.UIListView.new({
    viewRect = cc.rect(0, 0, 200, 100),
    direction = cc.ui.UIListView.DIRECTION_HORIZONTAL,
})
for _ = 1, 4 do
    local item = list:newItem(display.newNode())
    item:setItemSize(100, 100)
    list:addItem(item)
end
list:reload():scrollTo(-200, 0)

-- No item follows it, so quick moves none, and never springs back.
list:removeItem(list.items_[4])

local scene = display.newScene():add(list)
scene:performWithDelay(function()
    print(list.container:getPositionX()) -- prints: -200
end, 0.5)
display.replaceScene(scene)
