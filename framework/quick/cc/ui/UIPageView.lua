-- Items in a grid, on pages that are turned by dragging sideways. Only the current page is
-- visible; a neighbour appears beside it for the length of a turn.

local UIPageViewItem = require("framework.cc.ui.UIPageViewItem")
local control = require("framework.cc.ui.control")

---@class PageOptions
---@field viewRect cc.Rect? the screen by default
---@field column integer?
---@field row integer?
---@field columnSpace number?
---@field rowSpace number?
---@field padding Margin?
---@field bCirc boolean? whether the first page follows the last

---@class UIPageView : Class, cc.Node
---@field items_ UIPageViewItem[]
---@field pages_ cc.Node[]
---@field viewRect_ cc.Rect
local UIPageView = class("UIPageView", function()
    return display.newClippingRegionNode()
end)

local FLICK_SPEED = 10
local TURN_SECONDS = 0.3
local PAGE_TAG_BASE = 1500

---@param options PageOptions
function UIPageView:ctor(options)
    self.args_ = { options }
    self.items_, self.pages_ = {}, {}
    self.viewRect_ = options.viewRect or cc.rect(0, 0, display.width, display.height)
    self.column_, self.row_ = options.column or 1, options.row or 1
    self.columnSpace_, self.rowSpace_ = options.columnSpace or 0, options.rowSpace or 0
    self.padding_ = options.padding or { left = 0, right = 0, top = 0, bottom = 0 }
    self.bCirc = options.bCirc or false

    self:setClippingRegion(self.viewRect_)
    self:setTouchEnabled(true)
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(touch)
        return self:onTouch_(touch)
    end)
end

---Hears "pageChange", also after a drag that snaps back, and "clicked", with `item` and `itemIdx`.
---@param listener fun(event: { name: string, pageView: UIPageView, pageIdx: integer })
---@return self
function UIPageView:onTouch(listener)
    self.touchListener = listener
    return self
end

---@param circular boolean
---@return self
function UIPageView:setCirculatory(circular)
    self.bCirc = circular
    return self
end

---@param event table
function UIPageView:notifyListener_(event)
    if self.touchListener then
        event.pageView, event.pageIdx = self, self.curPageIdx_
        self.touchListener(event)
    end
end

-- Items and pages

---@param view UIPageView
---@return integer
local function cellsPerPage(view)
    return view.column_ * view.row_
end

---@param view UIPageView
---@param cell integer from 0, by rows from the top left
---@return cc.Rect rect on its page
local function cellRect(view, cell)
    local area, padding = view.viewRect_, view.padding_
    local stepX = (area.width - padding.left - padding.right + view.columnSpace_) / view.column_
    local stepY = (area.height - padding.top - padding.bottom + view.rowSpace_) / view.row_
    local width, height = stepX - view.columnSpace_, stepY - view.rowSpace_

    local row, column = math.floor(cell / view.column_), cell % view.column_
    return cc.rect(
        padding.left + column * stepX,
        area.height - padding.top - row * stepY - height,
        width,
        height
    )
end

---An item as large as one cell, to be filled and then added.
---@return UIPageViewItem
function UIPageView:newItem()
    local cell = cellRect(self, 0)
    return UIPageViewItem.new():size(cell.width, cell.height)
end

---Nothing holds the item until `reload`, so call that in the same frame.
---@param item UIPageViewItem
---@return self
function UIPageView:addItem(item)
    table.insert(self.items_, item)
    return self
end

---@param item UIPageViewItem
---@return self
function UIPageView:removeItem(item)
    if table.removebyvalue(self.items_, item) == 0 then
        print("ERROR! item isn't exist")
        return self
    end
    return self:reload(self.curPageIdx_)
end

---@return self
function UIPageView:removeAllItems()
    self.items_ = {}
    return self:reload()
end

---@return integer
function UIPageView:getPageCount()
    return math.ceil(#self.items_ / cellsPerPage(self))
end

---@return integer? index nil before the first `reload`
function UIPageView:getCurPageIdx()
    return self.curPageIdx_
end

---@param view UIPageView
---@param index integer
---@return cc.Node
local function buildPage(view, index)
    local page, cells = display.newNode(), cellsPerPage(view)
    for cell = 0, cells - 1 do
        local item, rect = view.items_[(index - 1) * cells + cell + 1], cellRect(view, cell)
        if item then
            page:addChild(item)
            display.align(item, display.CENTER, cc.rectGetMidX(rect), cc.rectGetMidY(rect))
        end
    end
    return page:hide():addTo(view, 0, PAGE_TAG_BASE + index)
end

---@param view UIPageView
---@param index integer
local function showOnly(view, index)
    view.curPageIdx_ = index
    view.pages_[index]:show():pos(view.viewRect_.x, view.viewRect_.y)
    view:disablePage()
end

---Builds the pages afresh. The old ones are cleaned up, so the items on them lose their listeners.
---@param index integer? the page to show; the first by default
---@return self
function UIPageView:reload(index)
    -- Held, the items outlive the pages that they are on.
    for _, item in ipairs(self.items_) do
        item:retain()
    end
    self:removeAllChildren()

    self.pages_ = {}
    for page = 1, self:getPageCount() do
        self.pages_[page] = buildPage(self, page)
    end
    if #self.pages_ > 0 then
        showOnly(self, cc.clampf(index or 1, 1, #self.pages_))
    end

    for _, item in ipairs(self.items_) do
        item:release()
    end
    return self
end

-- Turning

---@param view UIPageView
---@param offset integer how many pages on from the current one
---@return integer index it may lie past either end, unless the view is circular
local function pageIndex(view, offset)
    local index = view.curPageIdx_ + offset
    return view.bCirc and (index - 1) % #view.pages_ + 1 or index
end

---@param toTheRight boolean
---@return integer
function UIPageView:getNextPageIndex(toTheRight)
    return pageIndex(self, toTheRight and 1 or -1)
end

---@param toTheRight boolean
---@return cc.Node?
function UIPageView:getNextPage(toTheRight)
    return #self.pages_ > 1 and self.pages_[self:getNextPageIndex(toTheRight)] or nil
end

---Hides every page but the current one.
function UIPageView:disablePage()
    for index, page in ipairs(self.pages_) do
        page:setVisible(index == self.curPageIdx_)
    end
end

function UIPageView:stopAllTransition()
    for _, page in ipairs(self.pages_) do
        page:stopAllActions()
    end
end

---Shows the page that lies `offset` pages on, at that distance from the current one.
---@param view UIPageView
---@param offset integer
---@return cc.Node?
local function lineUp(view, offset)
    local current, page = view.pages_[view.curPageIdx_], view.pages_[pageIndex(view, offset)]
    if not page or page == current then
        return nil
    end
    return page:show():pos(current:getPositionX() + offset * view.viewRect_.width, view.viewRect_.y)
end

---Slides the pages until the one `offset` pages on is in view.
---@param view UIPageView
---@param offset integer
---@param reach integer how many pages, to one side, slide along with the current one
local function slide(view, offset, reach)
    local current, area = view.pages_[view.curPageIdx_], view.viewRect_
    local distance = area.x - offset * area.width - current:getPositionX()

    local step = reach < 0 and -1 or 1
    for along = step, reach, step do
        local page = lineUp(view, along)
        if page then
            page:moveBy(TURN_SECONDS, distance, 0)
        end
    end

    transition.moveBy(current, {
        x = distance,
        y = 0,
        time = TURN_SECONDS,
        onComplete = function()
            view:stopAllTransition()
            view:gotoPage(pageIndex(view, offset))
        end,
    })
end

---@param view UIPageView
---@param index integer
---@param forwards boolean?
---@return integer offset
local function route(view, index, forwards)
    local offset, count = index - view.curPageIdx_, #view.pages_
    if not view.bCirc then
        return offset
    end

    local ahead = offset % count
    if forwards == nil then
        forwards = ahead < count - ahead
    end
    return forwards and ahead or ahead - count
end

---@param index integer
---@param smooth boolean?
---@param forwards boolean? which way round a circular view goes; the shorter by default
---@return self
function UIPageView:gotoPage(index, smooth, forwards)
    if self.pages_[index] and not smooth then
        showOnly(self, index)
        self:notifyListener_({ name = "pageChange" })
    elseif self.pages_[index] and index ~= self.curPageIdx_ then
        local offset = route(self, index, forwards)
        slide(self, offset, offset)
    end
    return self
end

---@param view UIPageView
---@return number shift of the current page from its place of rest
---@return integer side on which that uncovers a neighbour: -1 for the left, 1 for the right
local function displacement(view)
    local shift = view.pages_[view.curPageIdx_]:getPositionX() - view.viewRect_.x
    return shift, shift > 0 and -1 or 1
end

---Drags the pages sideways.
---@param distance number
function UIPageView:scroll(distance)
    local current, _, side = self.pages_[self.curPageIdx_], displacement(self)
    current:setPositionX(current:getPositionX() + distance)
    lineUp(self, side)
    -- Of two pages in a ring, the other can be on only one side.
    if #self.pages_ > 2 then
        lineUp(self, -side)
    end
end

---Turns the page after a long or quick drag, and otherwise snaps back.
function UIPageView:scrollAuto()
    local shift, side = displacement(self)
    local function isPulled(way)
        local isFar = -way * shift > self.viewRect_.width / 2
        return (isFar or -way * self.speed > FLICK_SPEED) and self:getNextPage(way > 0)
    end
    -- As in quick, a flick either way turns to the page that the drag has uncovered.
    local decided = isPulled(-1) or isPulled(1)
    slide(self, decided and self:getNextPage(side > 0) and side or 0, side)
end

-- Touches

---@param touch TouchEvent
---@param rect cc.Rect? in the view's space; the view itself by default
---@return boolean
function UIPageView:isTouchInViewRect_(touch, rect)
    return cc.rectContainsPoint(
        control.toWorld(self, rect or self.viewRect_),
        cc.p(touch.x, touch.y)
    )
end

---@param touch TouchEvent
function UIPageView:onClick_(touch)
    local cells = cellsPerPage(self)
    for cell = 0, cells - 1 do
        local rect = cellRect(self, cell)
        rect.x, rect.y = rect.x + self.viewRect_.x, rect.y + self.viewRect_.y
        if self:isTouchInViewRect_(touch, rect) then
            local index = (self.curPageIdx_ - 1) * cells + cell + 1
            self:notifyListener_({ name = "clicked", item = self.items_[index], itemIdx = index })
            return
        end
    end
end

---Any movement at all makes a touch a drag, and no longer a click.
---@param touch TouchEvent
---@return boolean wanted
function UIPageView:onTouch_(touch)
    if #self.pages_ == 0 or (touch.name == "began" and not self:isTouchInViewRect_(touch)) then
        return false
    end

    if touch.name == "began" then
        self.bDrag_ = false
        self:stopAllTransition()
    elseif touch.name == "moved" then
        self.bDrag_, self.speed = true, touch.x - touch.prevX
        self:scroll(self.speed)
    elseif touch.name == "ended" and self.bDrag_ then
        self:scrollAuto()
    elseif touch.name == "ended" then
        -- The touch may have stopped a turn halfway.
        if math.abs((displacement(self))) >= 1 then
            self:gotoPage(self.curPageIdx_)
        end
        self:onClick_(touch)
    end
    return true
end

-- Cloning

---@return UIPageView
function UIPageView:createCloneInstance_()
    return UIPageView.new(unpack(self.args_))
end

---@param original UIPageView
function UIPageView:copySpecialProperties_(original)
    self:setCirculatory(original.bCirc)
end

---The clone's items still need a `reload`.
---@param original UIPageView
function UIPageView:copyClonedWidgetChildren_(original)
    for _, item in ipairs(original.items_) do
        self:addItem(item:clone())
    end
end

return require("moonlens.unsupported")(UIPageView, "cc.ui.UIPageView", {
    "resetPagePos",
    "scrollLCRPages",
    "scrollPagePos",
})
