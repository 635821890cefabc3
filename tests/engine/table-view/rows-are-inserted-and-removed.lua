-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local view, count = cc.TableView:create(cc.size(300, 80), cc.Node:create()), 4
view:setDirection(cc.SCROLLVIEW_DIRECTION_HORIZONTAL)
view:registerScriptHandler(function()
    return count
end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
view:registerScriptHandler(function()
    return 50, 80
end, cc.TABLECELL_SIZE_FOR_INDEX)
view:registerScriptHandler(function()
    return cc.TableViewCell:new()
end, cc.TABLECELL_SIZE_AT_INDEX)

local function show()
    local cells = {}
    for _, cell in ipairs(view:getContainer():getChildren()) do
        cells[#cells + 1] = cell:getIdx() .. "@" .. cell:getPositionX()
    end
    print(view:getContentSize().width, table.concat(cells, " "))
end

view:reloadData()
show()
count = 5
view:insertCellAtIndex(1)
show()
view:reloadData()
view:removeCellAtIndex(1)
show()
view:setViewSize(cc.size(300, 90))
view:_updateContentSize()
print(view:getContentSize().height)
count = 0
view:reloadData()
print(view:getContentSize().width, view:getContainer():getChildrenCount())

local cell = view:dequeueCell()
cell:setIdx(7)
print(cell:getIdx())
cell:reset()
print(cell:getIdx(), tolua.type(cc.TableView:new()))
-- prints: 200 0@0 1@50 2@100 3@150
-- prints: 250 0@0 2@100 3@150 4@200 1@50
-- prints: 250 0@0 2@100 2@100 3@150
-- prints: 90
-- prints: 0 0
-- prints: 7
-- prints: -1 cc.TableView
