-- A scroll view whose content is a line of items, from the top down or from left to right.
--
-- Either add all the items and call `reload`, or pass `async = true` and give it a delegate, which
-- is asked only for the items near the view (see list/window.lua).

local UIListViewItem = require("framework.cc.ui.UIListViewItem")
local UIScrollView = require("framework.cc.ui.UIScrollView")
local control = require("framework.cc.ui.control")
local window = require("framework.cc.ui.list.window")

---@class ListOptions : ScrollOptions
---@field viewRect cc.Rect
---@field alignment integer?
---@field async boolean?

---@class UIListView : UIScrollView
---@field items_ UIListViewItem[]
---@field size cc.Size of all the items together; it hides the shortcut `size`
local UIListView = class("UIListView", UIScrollView)

UIListView.ALIGNMENT_LEFT = 0
UIListView.ALIGNMENT_RIGHT = 1
UIListView.ALIGNMENT_VCENTER = 2
UIListView.ALIGNMENT_TOP = 3
UIListView.ALIGNMENT_BOTTOM = 4
UIListView.ALIGNMENT_HCENTER = 5

-- What a delegate is asked, or told
UIListView.COUNT_TAG = "Count"
UIListView.CELL_TAG = "Cell"
UIListView.UNLOAD_CELL_TAG = "UnloadCell"
UIListView.CELL_SIZE_TAG = "CellSize"
UIListView.CLICKED_TAG = "Clicked"

UIListView.DELEGATE = "ListView_delegate"
UIListView.TOUCH_DELEGATE = "ListView_Touch_delegate"

UIListView.BG_ZORDER = -1
UIListView.CONTENT_ZORDER = 10

local SHIFT_SECONDS = 0.2

---Give a `direction`. Without one, the list is laid out sideways but can be dragged any way.
---@param options ListOptions
function UIListView:ctor(options)
    UIListView.super.ctor(self, options)
    self.items_, self.itemsFree_, self.itemInStatus_, self.delegate_ = {}, {}, {}, {}
    self.size = { width = 0, height = 0 }
    self.alignment = options.alignment or UIListView.ALIGNMENT_VCENTER
    self.bAsyncLoad, self.redundancyViewVal = options.async or false, 0

    self.container = display.newNode()
    self:setDirection(options.direction):addScrollNode(self.container)
    self:onScroll(handler(self, self.scrollListener))
    self:setNodeEventEnabled(true)
end

function UIListView:onCleanup()
    window.releaseSpares(self)
end

---@return boolean
function UIListView:isVertical_()
    return self.direction == UIScrollView.DIRECTION_VERTICAL
end

---After this, an async list keeps a view's length loaded beyond each end. Until then, it keeps none.
---@param rect cc.Rect
---@return self
function UIListView:setViewRect(rect)
    self.redundancyViewVal = self:isVertical_() and rect.height or rect.width
    return UIListView.super.setViewRect(self, rect)
end

---@param alignment integer such as `UIListView.ALIGNMENT_LEFT`
function UIListView:setAlignment(alignment)
    self.alignment = alignment
end

---Hears the scroll events; "clicked", with `item` and `itemPos`; and "itemAppear",
---"itemAppearChange" and "itemDisappear". Do not use `onScroll`: the list needs that itself.
---@param listener fun(event: table)
---@return self
function UIListView:onTouch(listener)
    self.touchListener_ = listener
    return self
end

---@param delegate fun(list: UIListView, tag: string, index: integer?): any
function UIListView:setDelegate(delegate)
    self.delegate_[UIListView.DELEGATE] = delegate
end

-- Items

---An item that suits this list, to be given a size and then added.
---@param content cc.Node?
---@return UIListViewItem
function UIListView:newItem(content)
    local item = UIListViewItem.new(content)
    item:setDirction(self.direction)
    return item:onSizeChange(handler(self, self.itemSizeChangeListener))
end

---An item that has scrolled out of an async list, for the delegate to fill again.
---@return UIListViewItem?
function UIListView:dequeueItem()
    return window.takeSpare(self)
end

---The item takes its place at the next `reload`. Across the list, it is made as large as the view.
---@param item UIListViewItem
---@param position integer? last by default
---@return self
function UIListView:addItem(item, position)
    local width, height = item:getItemSize()
    if self:isVertical_() then
        item:setItemSize(self.viewRect_.width, height, true)
    else
        item:setItemSize(width, self.viewRect_.height, true)
    end

    table.insert(self.items_, position or #self.items_ + 1, item)
    self.container:addChild(item)
    return self
end

---Moves the other items when the one at `position` grows, shrinks or goes. A vertical list is laid
---out from its foot, so there the earlier items move. In a horizontal list, the later ones do.
---@param list UIListView
---@param position integer
---@param firstLater integer the first item that follows it
---@param change cc.Size
---@param animated boolean?
local function shiftNeighbours(list, position, firstLater, change, animated)
    if list:isVertical_() then
        list.size.height = list.size.height + change.height
        list:moveItems(1, position - 1, 0, change.height, animated)
    else
        list.size.width = list.size.width + change.width
        list:moveItems(firstLater, #list.items_, change.width, 0, animated)
    end
end

---Removes an item and closes the gap.
---@param item UIListViewItem
---@param animated boolean?
---@return self
function UIListView:removeItem(item, animated)
    assert(not self.bAsyncLoad, "UIListView:removeItem() - syncload not support remove")
    local position, width, height = self:getItemPos(item), item:getItemSize()
    if position then
        table.remove(self.items_, position)
        self.container:removeChild(item)
    end
    if position and #self.items_ > 0 then
        shiftNeighbours(self, position, position, { width = -width, height = -height }, animated)
    end
    return self
end

---@return self
function UIListView:removeAllItems()
    self.items_ = {}
    self.container:removeAllChildren()
    return self
end

---@param item UIListViewItem
---@return integer?
function UIListView:getItemPos(item)
    return table.indexof(self.items_, item) or nil
end

---@param item UIListViewItem
---@param size cc.Size
---@param before cc.Size
function UIListView:itemSizeChangeListener(item, size, before)
    local position = item:getParent() and self:getItemPos(item)
    if not position then
        return
    end

    local wider = self:isVertical_() and 0 or size.width - before.width
    local taller = self:isVertical_() and size.height - before.height or 0
    item:getContent():moveBy(SHIFT_SECONDS, wider / 2, taller / 2)
    if self:isVertical_() then
        self.container:moveBy(SHIFT_SECONDS, 0, -taller)
    end
    shiftNeighbours(self, position, position + 1, { width = wider, height = taller }, true)
end

---Moves a run of items, and springs back if that leaves a gap. As in quick, the gap is measured
---when only the first of them has moved, so without `animated` the list can come to rest askew.
---@param first integer
---@param last integer
---@param x number
---@param y number
---@param animated boolean?
function UIListView:moveItems(first, last, x, y, animated)
    local settle = handler(self, self.elasticScroll)
    if last == 0 then
        settle()
    end

    for position = first, last do
        local item, onComplete = self.items_[position], position == first and settle or nil
        if animated then
            transition.moveBy(item, { x = x, y = y, time = SHIFT_SECONDS, onComplete = onComplete })
        else
            item:setPosition(item:getPositionX() + x, item:getPositionY() + y)
            if onComplete then
                onComplete()
            end
        end
    end
end

-- Layout

---@param list UIListView
---@param item UIListViewItem
---@param content cc.Size
---@return number x of the content's centre
---@return number y
local function alignedCentre(list, item, content)
    local width, height = item:getItemSize()
    local x, y, alignment = width / 2, height / 2, list.alignment

    if list:isVertical_() and alignment == UIListView.ALIGNMENT_LEFT then
        x = content.width / 2
    elseif list:isVertical_() and alignment == UIListView.ALIGNMENT_RIGHT then
        x = width - content.width / 2
    elseif not list:isVertical_() and alignment == UIListView.ALIGNMENT_TOP then
        y = height - content.height / 2
    elseif not list:isVertical_() and alignment == UIListView.ALIGNMENT_RIGHT then
        -- In quick it is ALIGNMENT_RIGHT, and not ALIGNMENT_BOTTOM, that means the bottom.
        y = content.height / 2
    end
    return x, y
end

---Places an item's content by the item's margins or, if it has none, by the list's alignment.
---@param item UIListViewItem
function UIListView:placeContent_(item)
    local content, margin = item:getContent(), item:getMargin()
    local size = content:getContentSize()
    content:setAnchorPoint(cc.p(0.5, 0.5))

    if margin.left == 0 and margin.right == 0 and margin.top == 0 and margin.bottom == 0 then
        content:setPosition(alignedCentre(self, item, size))
    else
        local left = margin.right ~= 0 and item.width - margin.right - size.width or margin.left
        local bottom = margin.top ~= 0 and item.height - margin.top - size.height or margin.bottom
        content:setPosition(left + size.width / 2, bottom + size.height / 2)
    end
end

function UIListView:layout_()
    local view, along = self.viewRect_, self:isVertical_() and "height" or "width"
    local total = 0
    for _, item in ipairs(self.items_) do
        total = total + item[along]
    end
    self.size = { width = view.width, height = view.height }
    self.size[along] = total

    local passed = 0
    for _, item in ipairs(self.items_) do
        self:placeContent_(item)
        if self:isVertical_() then
            item:setPosition(view.x, view.y + total - passed - item.height)
        else
            item:setPosition(view.x + passed, view.y)
        end
        passed = passed + item[along]
    end
    self.container:setPosition(0, view.height - self.size.height)
end

---Lays the items out, and scrolls to the first.
---@return self
function UIListView:reload()
    if self.bAsyncLoad then
        window.restart(self)
    else
        self:layout_()
    end
    return self
end

-- Events

---@param event table
function UIListView:notifyListener_(event)
    if self.touchListener_ then
        event.listView = self
        self.touchListener_(event)
    end
end

---@param list UIListView
---@param point cc.Point in the container's space
---@return UIListViewItem?
local function itemAt(list, point)
    for _, item in ipairs(list.items_) do
        local x, y = item:getPosition()
        if cc.rectContainsPoint(cc.rect(x, y, item.width, item.height), point) then
            return item
        end
    end
    return nil
end

---Goes by the sizes of the items alone, and only along the list. So a click beside an item counts,
---and one during a removal's animation finds the item that is on its way there.
---@param list UIListView
---@param point cc.Point from the view's corner, in the container's space
---@return integer? position
---@return number? start where that item begins
local function slotAt(list, point)
    local isVertical = list:isVertical_()
    local along, edge = isVertical and point.y or point.x, isVertical and list.size.height or 0
    for position, item in ipairs(list.items_) do
        local beyond = isVertical and edge - item.height or edge + item.width
        if (along - edge) * (along - beyond) < 0 then
            return position, math.min(edge, beyond)
        end
        edge = beyond
    end
    return nil, nil
end

---@param event table from the scroll view underneath
function UIListView:scrollListener(event)
    event.scrollView = nil
    if event.name ~= "clicked" then
        self:notifyListener_(event)
        return
    end

    local point = self.container:convertToNodeSpace(cc.p(event.x, event.y))
    local item, position, start
    if self.bAsyncLoad then
        item = itemAt(self, point)
        position = item and item.idx_
    else
        -- Measured from the view's corner, but in a vertical list from the item's foot.
        point = cc.pSub(point, self.viewRect_)
        position, start = slotAt(self, point)
        item = self.items_[position]
        point.y = point.y - (self:isVertical_() and start or 0)
    end
    self:notifyListener_({ name = "clicked", item = item, itemPos = position, point = point })
end

---As in quick, the item's place in the world is compared with the view's own rectangle. The two
---agree only while the list itself stays at the world's origin.
---@param list UIListView
---@param item UIListViewItem
---@return "itemAppear"|"itemAppearChange"|"itemDisappear" event for all, part or none in view
local function visibility(list, item)
    local view, box = list.viewRect_, control.toWorld(list.container, item:getBoundingBox())
    if not cc.rectIntersectsRect(view, box) then
        return "itemDisappear"
    end
    local inside = cc.rectContainsPoint(view, cc.p(box.x, box.y))
        and cc.rectContainsPoint(view, cc.p(cc.rectGetMaxX(box), cc.rectGetMaxY(box)))
    return inside and "itemAppear" or "itemAppearChange"
end

---@param which integer|UIListViewItem an item, or its position
---@return boolean? visible nil if there is no such item
function UIListView:isItemInViewRect(which)
    local item = which --[[@as UIListViewItem?]]
    if type(which) == "number" then
        item = self.items_[which]
    end
    return item and visibility(self, item) ~= "itemDisappear"
end

function UIListView:checkItemsInStatus_()
    local before, now = self.itemInStatus_, {}
    for position, item in ipairs(self.items_) do
        now[position] = visibility(self, item)
    end
    self.itemInStatus_ = now

    for position, name in ipairs(now) do
        if before[position] and before[position] ~= name then
            self:notifyListener_({ name = name, item = self.items_[position], itemPos = position })
        end
    end
end

---@param seconds number
function UIListView:update_(seconds)
    UIListView.super.update_(self, seconds)
    if self.touchListener_ then
        self:checkItemsInStatus_()
    end
    if self.bAsyncLoad then
        window.slide(self)
    end
end

-- Cloning

---@return UIListView
function UIListView:createCloneInstance_()
    return UIListView.new(unpack(self.args_))
end

---The clone's items still need a `reload`.
---@param original UIListView
function UIListView:copyClonedWidgetChildren_(original)
    for _, model in ipairs(original.items_) do
        local item = self:newItem(model:getContent():clone())
        item:copySpecialProperties_(model)
        self:addItem(item)
    end
end

return require("moonlens.unsupported")(UIListView, "cc.ui.UIListView", { "notifyItem" })
