-- run: --dialect quick3 --frames 1
local view = cc.TableView:create(cc.size(200, 100))
view:setDelegate()
view:registerScriptHandler(function()
    return 10
end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
view:registerScriptHandler(function()
    return 60, 200
end, cc.TABLECELL_SIZE_FOR_INDEX)
view:registerScriptHandler(function()
    local cell = cc.TableViewCell:create()
    cell:runAction(cc.DelayTime:create(9))
    return cell
end, cc.TABLECELL_SIZE_AT_INDEX)
view:reloadData()
print(view:getContentSize().height) -- prints: 600

local last = view:cellAtIndex(9)
view:registerScriptHandler(function()
    print("before the cells change", last:getIdx()) -- prints: before the cells change 9
end, cc.SCROLLVIEW_SCRIPT_SCROLL)
view:setContentOffset(cc.p(0, 0))
print(last:getIdx(), last:getNumberOfRunningActions()) -- prints: -1 0
