-- An async UIListView holds only a window of its items: those in view, and `redundancyViewVal`
-- more beyond each end. As the list scrolls, the window slides. Items that drop out are kept as
-- spares, which the delegate can take back with `dequeueItem`.
--
-- Each loaded item knows its index in the whole list as `idx_`.

local window = {}

-- The two ends of the window, as the step that leads outwards from each
local START, END = -1, 1

---@param list UIListView
---@param tag string
---@param index integer?
---@return any
local function ask(list, tag, index)
    return list.delegate_[list.DELEGATE](list, tag, index)
end

---@param list UIListView
---@param item UIListViewItem
---@return number
local function lengthOf(list, item)
    return list:isVertical_() and item.height or item.width
end

---@param list UIListView
---@param side integer
---@return UIListViewItem? item the outermost at that end
---@return integer position
local function outermost(list, side)
    local position = side == START and 1 or #list.items_
    return list.items_[position], position
end

---Where an item's edge lies along the list, in the container. Later items have larger numbers.
---@param list UIListView
---@param item UIListViewItem
---@param side integer
---@return number
local function edgeOf(list, item, side)
    local start = list:isVertical_() and -item:getPositionY() - item.height or item:getPositionX()
    return side == START and start or start + lengthOf(list, item)
end

---The same for the view's edge.
---@param list UIListView
---@param side integer
---@return number
local function viewEdge(list, side)
    local view, x, y = list.viewRect_, list.container:getPosition()
    if list:isVertical_() then
        return y - (side == START and cc.rectGetMaxY(view) or view.y)
    end
    return (side == START and view.x or cc.rectGetMaxX(view)) - x
end

---Asks the delegate for an item, and joins it to one end of the window.
---@param list UIListView
---@param index integer
---@param side integer
---@return boolean loaded
local function load(list, index, side)
    local neighbour = outermost(list, side)
    local edge = neighbour and edgeOf(list, neighbour, side) or 0
    local item = ask(list, list.CELL_TAG, index)
    if not item then
        print("ERROR! UIListView load nil item")
        return false
    end

    local start = side == START and edge - lengthOf(list, item) or edge
    if list:isVertical_() then
        item:setPosition(0, -start - item.height)
    else
        item:setPosition(start, 0)
    end
    item.idx_ = index
    list:placeContent_(item)
    table.insert(list.items_, side == START and 1 or #list.items_ + 1, item)
    list.container:addChild(item)

    -- The container holds a recycled item now, so the hold that kept it as a spare can go.
    if item.bFromFreeQueue_ then
        item.bFromFreeQueue_ = nil
        item:release()
    end
    return true
end

---@param list UIListView
---@param position integer
local function unload(list, position)
    local item = table.remove(list.items_, position)
    item:retain()
    table.insert(list.itemsFree_, item)
    list.container:removeChild(item, false)
    ask(list, list.UNLOAD_CELL_TAG, item.idx_)
end

---Loads or unloads one item at one end, if that end needs it.
---@param list UIListView
---@param side integer
---@param count integer
---@return boolean changed
local function adjust(list, side, count)
    local item, position = outermost(list, side)
    if not item then
        return false
    end

    local overhang = side * (edgeOf(list, item, side) - viewEdge(list, side))
    if overhang <= list.redundancyViewVal then
        local index = item.idx_ + side
        return index >= 1 and index <= count and load(list, index, side)
    end

    local length = lengthOf(list, item)
    local loaded = edgeOf(list, list.items_[#list.items_], END)
        - edgeOf(list, list.items_[1], START)
    local needed = viewEdge(list, END) - viewEdge(list, START)
    local canGo = overhang - length > list.redundancyViewVal and loaded - length > needed
    if canGo then
        unload(list, position)
    end
    return canGo
end

---Brings the window up to date with the scroll position.
---@param list UIListView
function window.slide(list)
    if #list.items_ == 0 then
        return
    end
    local count = ask(list, list.COUNT_TAG)
    repeat
        local startChanged, endChanged = adjust(list, START, count), adjust(list, END, count)
    until not (startChanged or endChanged)
end

---Starts again from the first item.
---@param list UIListView
function window.restart(list)
    local view = list.viewRect_
    list:removeAllItems()
    list.container:setPosition(view.x, list:isVertical_() and cc.rectGetMaxY(view) or view.y)

    if ask(list, list.COUNT_TAG) > 0 and load(list, 1, END) then
        window.slide(list)
    end
end

---@param list UIListView
---@return UIListViewItem?
function window.takeSpare(list)
    local item = table.remove(list.itemsFree_, 1)
    if item then
        item.bFromFreeQueue_ = true
    end
    return item
end

---@param list UIListView
function window.releaseSpares(list)
    for _, item in ipairs(list.itemsFree_) do
        item:release()
    end
    list.itemsFree_ = {}
end

return window
