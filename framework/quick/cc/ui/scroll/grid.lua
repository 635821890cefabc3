-- The content that `UIScrollView:fill` builds: equal cells, filled from the top left, in rows for a
-- vertical view and in columns for any other.

---@class GridOptions
---@field itemSize cc.Size? 50 by 50 by default
---@field autoTable boolean? true by default: as many cells across the view as fit
---@field cellCount integer? otherwise, the columns of a vertical view
---@field rowCount integer? or the rows of a horizontal one
---@field autoGap boolean? true by default: spread the cells evenly across the view
---@field widthGap number?
---@field heightGap number?

local grid = {}

---@param view cc.Rect
---@param vertical boolean
---@param options GridOptions
---@param cell cc.Size
---@return integer lanes how many cells lie across the direction of scrolling
---@return number gapX
---@return number gapY
local function spacing(view, vertical, options, cell)
    local across = vertical and "width" or "height"
    local lanes = math.floor(view[across] / cell[across])
    if options.autoTable == false then
        lanes = options[vertical and "cellCount" or "rowCount"] or 3
    end

    if options.autoGap == false then
        return lanes, options.widthGap or 0, options.heightGap or 0
    end
    local gap = (view[across] - lanes * cell[across]) / (lanes + 1)
    return lanes, gap, gap
end

---@param nodes cc.Node[]
---@param view cc.Rect
---@param vertical boolean
---@param options GridOptions?
---@return cc.Node content
function grid.build(nodes, view, vertical, options)
    options = options or {}
    local cell = options.itemSize or cc.size(50, 50)
    local lanes, gapX, gapY = spacing(view, vertical, options, cell)
    local stepX, stepY, lines = cell.width + gapX, cell.height + gapY, math.ceil(#nodes / lanes)

    local width = vertical and view.width or lines * stepX + gapX
    local height = vertical and math.max(lines * stepY + gapY, view.height) or view.height
    local content = display.newNode():size(width, height)

    for index, node in ipairs(nodes) do
        local row, column = math.floor((index - 1) / lanes), (index - 1) % lanes
        if not vertical then
            row, column = column, row
        end
        local size, anchor = node:getContentSize(), node:getAnchorPoint()
        local left, bottom = gapX + column * stepX, height - (row + 1) * stepY
        node:pos(left + anchor.x * size.width, bottom + anchor.y * size.height):addTo(content)
    end
    return content
end

return grid
