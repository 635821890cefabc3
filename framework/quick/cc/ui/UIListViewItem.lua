local UIScrollView = require("framework.cc.ui.UIScrollView")

---@alias Margin { left: number, right: number, top: number, bottom: number }

---One row or column of a UIListView, which makes them with `newItem`. It holds one content node
---and perhaps a background.
---@class UIListViewItem : Class, cc.Node
local UIListViewItem = class("UIListViewItem", function()
    return display.newNode()
end)

UIListViewItem.BG_TAG = 1
UIListViewItem.BG_Z_ORDER = 1
UIListViewItem.CONTENT_TAG = 11
UIListViewItem.CONTENT_Z_ORDER = 11
UIListViewItem.ID_COUNTER = 0

---@param content cc.Node?
function UIListViewItem:ctor(content)
    UIListViewItem.ID_COUNTER = UIListViewItem.ID_COUNTER + 1
    self.id, self.width, self.height = UIListViewItem.ID_COUNTER, 0, 0
    self:setTag(self.id)
    self:setMargin({ left = 0, right = 0, top = 0, bottom = 0 })
    self:addContent(content)
end

---@param content cc.Node?
function UIListViewItem:addContent(content)
    if content then
        self:addChild(content, UIListViewItem.CONTENT_Z_ORDER, UIListViewItem.CONTENT_TAG)
    end
end

---@return cc.Node
function UIListViewItem:getContent()
    return self:getChildByTag(UIListViewItem.CONTENT_TAG)
end

---Set any margin first: it is added to the size, in the list's direction.
---@param width number
---@param height number
---@param includesMargin boolean?
function UIListViewItem:setItemSize(width, height, includesMargin)
    local margin = self.margin_
    if not includesMargin and self.lvDirection_ == UIScrollView.DIRECTION_VERTICAL then
        height = height + margin.top + margin.bottom
    elseif not includesMargin then
        width = width + margin.left + margin.right
    end

    local before = { width = self.width, height = self.height }
    self.width, self.height = width, height
    self:size(width, height)
    if self:getBg() then
        self:getBg():size(width, height):pos(width / 2, height / 2)
    end
    self.listener(self, { width = width, height = height }, before)
end

---@return number width
---@return number height
function UIListViewItem:getItemSize()
    return self.width, self.height
end

---@param margin Margin
function UIListViewItem:setMargin(margin)
    self.margin_ = margin
end

---@return Margin
function UIListViewItem:getMargin()
    return self.margin_
end

---@param image ImageSource|cc.Sprite it takes the item's size at the next `setItemSize`
function UIListViewItem:setBg(image)
    local sprite = image
    if type(image) == "string" or tolua.type(image) == "cc.SpriteFrame" then
        sprite = display.newScale9Sprite(image, self.width / 2, self.height / 2)
    end
    self:addChild(sprite, UIListViewItem.BG_Z_ORDER, UIListViewItem.BG_TAG)
end

---@return cc.Sprite
function UIListViewItem:getBg()
    return self:getChildByTag(UIListViewItem.BG_TAG)
end

---@param listener fun(item: UIListViewItem, size: cc.Size, before: cc.Size)
---@return self
function UIListViewItem:onSizeChange(listener)
    self.listener = listener
    return self
end

---The misspelt name is quick's.
---@param direction integer?
function UIListViewItem:setDirction(direction)
    self.lvDirection_ = direction
end

---@return UIListViewItem
function UIListViewItem:createCloneInstance_()
    return UIListViewItem.new(self:getContent():clone())
end

---@param original UIListViewItem
function UIListViewItem:copySpecialProperties_(original)
    local background = original:getBg()
    if background then
        self:setBg((background.getSprite and background:getSprite() or background):getSpriteFrame())
    end
    self:onSizeChange(original.listener):setMargin(original:getMargin())
    self:setItemSize(original:getItemSize())
end

---The content and the background have been copied by now.
function UIListViewItem:copyClonedWidgetChildren_() end

return UIListViewItem
