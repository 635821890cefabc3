---@class LoadingBarOptions
---@field image string
---@field viewRect cc.Rect only its size counts
---@field percent number?
---@field direction integer?
---@field scale9 boolean?
---@field capInsets cc.Rect?

---Shows a share of an image: an ordinary one is cut off, and a nine-slice one is shortened.
---@class UILoadingBar : Class, cc.Node
local UILoadingBar = class("UILoadingBar", function()
    return display.newClippingRegionNode()
end)

UILoadingBar.DIRECTION_LEFT_TO_RIGHT = 0
UILoadingBar.DIRECTION_RIGHT_TO_LEFT = 1

---@param options LoadingBarOptions
function UILoadingBar:ctor(options)
    self.args_ = { options }
    self.scale9 = options.scale9
    self.direction_ = options.direction or UILoadingBar.DIRECTION_LEFT_TO_RIGHT

    if self.scale9 then
        self.bar = display.newScale9Sprite(options.image, nil, nil, nil, options.capInsets)
        self:setClippingRegion(cc.rect(0, 0, options.viewRect.width, options.viewRect.height))
    else
        self.bar = display.newSprite(options.image)
    end
    self.bar:align(display.LEFT_BOTTOM, 0, 0):addTo(self)
    self:setViewRect(options.viewRect):setPercent(options.percent or 0)
end

---@param percent number not limited to the range from 0 to 100
---@return self
function UILoadingBar:setPercent(percent)
    self.percent_ = percent
    local view = self.viewRect_
    local width = view.width * percent / 100
    local isReversed = self.direction_ ~= UILoadingBar.DIRECTION_LEFT_TO_RIGHT
    local left = isReversed and view.width - width or 0

    if self.scale9 then
        self.bar:setPreferredSize(cc.size(width, view.height))
        -- As in quick, a bar that was once reversed never goes back to the left edge.
        self.bar:setPositionX(isReversed and left or self.bar:getPositionX())
    else
        self:setClippingRegion(cc.rect(left, 0, width, view.height))
    end
    return self
end

---@return number
function UILoadingBar:getPercent()
    return self.percent_
end

---The misspelt name is quick's. The bar moves at the next `setPercent`.
---@param direction integer
---@return self
function UILoadingBar:setDirction(direction)
    self.direction_ = direction
    if direction ~= UILoadingBar.DIRECTION_LEFT_TO_RIGHT and self.bar.setFlippedX then
        self.bar:setFlippedX(true)
    end
    return self
end

---@param rect cc.Rect
---@return self
function UILoadingBar:setViewRect(rect)
    self.viewRect_ = rect
    self.bar:setContentSize(cc.size(rect.width, rect.height))
    return self
end

---@return UILoadingBar
function UILoadingBar:createCloneInstance_()
    return UILoadingBar.new(unpack(self.args_))
end

return UILoadingBar
