-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local view, made = cc.TableView:create(cc.size(200, 120)), 0
print(view:getDirection(), view:getVerticalFillOrder(), view:dequeueCell(), view:cellAtIndex(0))
view:setVerticalFillOrder(cc.TABLEVIEW_FILL_TOPDOWN)
view:setDelegate()
view:setDataSource()
view:registerScriptHandler(function()
    return 20
end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
view:registerScriptHandler(function(_, row)
    return 200, 40 + row % 2 * 20
end, cc.TABLECELL_SIZE_FOR_INDEX)
view:registerScriptHandler(function(from, row)
    local cell = from:dequeueCell()
    print("cell for", row, cell and cell:getIdx())
    made = made + (cell and 0 or 1)
    return cell or cc.TableViewCell:create()
end, cc.TABLECELL_SIZE_AT_INDEX)
view:registerScriptHandler(function(_, cell)
    print("recycle", cell:getIdx())
end, cc.TABLECELL_WILL_RECYCLE)
view:registerScriptHandler(function(from)
    print("scrolled", from:getContentOffset().y, #from:getContainer():getChildren())
end, cc.SCROLLVIEW_SCRIPT_SCROLL)

view:reloadData()
print(view:getContentSize().height, view:cellAtIndex(1):getPosition())
view:setContentOffset(cc.p(0, -780))
view:setContentOffset(cc.p(0, 50))
view:unregisterScriptHandler(cc.SCROLLVIEW_SCRIPT_SCROLL)
view:updateCellAtIndex(19)
view:updateCellAtIndex(20)
view:setVerticalFillOrder(cc.TABLEVIEW_FILL_BOTTOMUP)
view:getContainer():setPositionY(0)
view:scrollViewDidScroll(view)
view:scrollViewDidZoom(view)
print(made, view:cellAtIndex(1):getPosition())
-- prints: 1 1 nil nil
-- prints: cell for 0 nil
-- prints: cell for 1 nil
-- prints: cell for 2 nil
-- prints: scrolled -880 3
-- prints: scrolled -880 3
-- prints: 1000 0 900
-- prints: recycle 0
-- prints: cell for 3 -1
-- prints: cell for 4 nil
-- prints: scrolled -780 4
-- prints: recycle 1
-- prints: recycle 2
-- prints: recycle 3
-- prints: recycle 4
-- prints: cell for 18 -1
-- prints: cell for 19 -1
-- prints: scrolled 50 2
-- prints: recycle 19
-- prints: cell for 19 -1
-- prints: recycle 18
-- prints: recycle 19
-- prints: cell for 17 -1
-- prints: cell for 18 -1
-- prints: cell for 19 -1
-- prints: recycle 19
-- prints: recycle 18
-- prints: recycle 17
-- prints: cell for 0 -1
-- prints: cell for 1 -1
-- prints: cell for 2 -1
-- prints: 4 0 40
