-- run: --dialect cocos3 --frames 1
-- heavy
local view, count, cell = cc.TableView:create(cc.size(100, 100)), 0 / 0, nil
view:registerScriptHandler(function()
    return count
end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
view:registerScriptHandler(function()
    return cell
end, cc.TABLECELL_SIZE_AT_INDEX)
view:reloadData()
print(view:getContentSize().height) -- prints: 0

count = 3
view:reloadData() -- warns: returned no TableViewCell

cell = cc.TableViewCell:create()
cc.Node:create():addChild(cell)
view:updateCellAtIndex(0) -- warns: a table view cannot add a cell

count = 1e30
view:updateCellAtIndex(-1) -- warns: only its first 1000000 rows
