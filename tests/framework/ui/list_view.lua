-- run: --frames 40 --tap 150,220@3
local UIListView = cc.ui.UIListView
local list = UIListView.new({
    viewRect = cc.rect(100, 100, 200, 210),
    direction = UIListView.DIRECTION_VERTICAL,
    alignment = UIListView.ALIGNMENT_LEFT,
})
for index = 1, 5 do
    local item = list:newItem(display.newSprite("coin.png"))
    if index == 2 then
        item:setMargin({ left = 0, right = 10, top = 16, bottom = 0 })
    end
    item:setItemSize(64, 64)
    list:addItem(item)
end
list:reload()

local first, second = list.items_[1], list.items_[2]
print(first:getContent():getPosition()) -- prints: 32 32
print(second:getContent():getPosition()) -- prints: 158 32
print(second:getItemSize()) -- prints: 200 80
print(first:getCascadeBoundingBox().y, list:isItemInViewRect(3), list:isItemInViewRect(5)) -- prints: 246 true false

list:onTouch(function(event)
    if event.name == "clicked" then
        print(event.itemPos, event.point.x, event.point.y) -- prints: 2 50 54
        list:removeItem(event.item)
    end
end)

local scene = display.newScene():add(list)
scene:performWithDelay(function()
    print(#list.items_, checkint(first:getCascadeBoundingBox().y)) -- prints: 4 246
end, 0.5)
display.replaceScene(scene)
