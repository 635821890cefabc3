local scene = display.newScene()

local function cellAt(view, index)
    local level = index + 1
    local cell = view:dequeueCell()
    if not cell then
        cell = cc.TableViewCell:create()
        cell.label = cc.Label:createWithSystemFont("", "Arial", 36)
        cell.label:move(220, 40):addTo(cell)
        cell.star = display.newSprite("star.png", 60, 40):addTo(cell)
    end
    cell.label:setString("Level " .. level)
    cell.star:setVisible(level % 4 == 0)
    return cell
end

local list = cc.TableView:create(cc.size(400, 400))
list:setDirection(cc.SCROLLVIEW_DIRECTION_VERTICAL)
list:setVerticalFillOrder(cc.TABLEVIEW_FILL_TOPDOWN)
list:registerScriptHandler(cellAt, cc.TABLECELL_SIZE_AT_INDEX)
list:registerScriptHandler(function()
    return 400, 80
end, cc.TABLECELL_SIZE_FOR_INDEX)
list:registerScriptHandler(function()
    return 100
end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
list:reloadData()
list:move(280, 120):addTo(scene)

return scene
