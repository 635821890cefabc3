-- run: --frames 70
local UIListView = cc.ui.UIListView
local list = UIListView.new({
    viewRect = cc.rect(10, 10, 100, 100),
    direction = UIListView.DIRECTION_VERTICAL,
    async = true,
})

local created = 0
list:setDelegate(function(_, tag)
    if tag == UIListView.COUNT_TAG then
        return 1000
    elseif tag == UIListView.CELL_TAG then
        local item = list:dequeueItem()
        if not item then
            created, item = created + 1, list:newItem(display.newNode())
            item:setItemSize(100, 30)
        end
        return item
    end
end)

local function report()
    print(list.items_[1].idx_, list.items_[#list.items_].idx_, created)
end
list:reload()
report() -- prints: 1 4 4

local scene, steps = display.newScene():add(list), 0
scene:schedule(function()
    steps = steps + 1
    list:scrollTo(10, 110 + 15 * math.min(steps, 40))
    if steps == 50 then
        report() -- prints: 20 24 5
    end
end, 0)
display.replaceScene(scene)
