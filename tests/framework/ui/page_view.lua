-- run: --frames 130 --drag 400,200,370,200@2 --drag 400,200,250,200@40 --tap 400,150@80
local view = cc.ui.UIPageView.new({
    viewRect = cc.rect(100, 100, 430, 230),
    column = 2,
    row = 2,
    columnSpace = 10,
    rowSpace = 10,
    padding = { left = 10, right = 10, top = 10, bottom = 10 },
    bCirc = true,
})
for _ = 1, 9 do
    view:addItem(view:newItem():add(display.newSprite("coin.png")))
end
view:reload()

print(view:getPageCount(), view.items_[1]:getContentSize().width) -- prints: 3 200
print(view.items_[2]:getPosition()) -- prints: 320 170

view:onTouch(function(event)
    print(event.name, event.pageIdx, event.itemIdx)
    if event.name == "clicked" then
        assert(checkint(view.pages_[2]:getPositionX()) == 100 and not view.pages_[1]:isVisible())
        view:gotoPage(1, true, true)
    end
end)
display.replaceScene(display.newScene():add(view))

-- prints: pageChange 1 nil
-- prints: pageChange 2 nil
-- prints: clicked 2 8
-- prints: pageChange 1 nil
