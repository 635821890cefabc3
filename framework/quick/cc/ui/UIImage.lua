local control = require("framework.cc.ui.control")

---@alias ImageOptions { scale9: boolean?, capInsets: cc.Rect? }

---A sprite that a layout can resize, anchored at its bottom-left corner.
---@class UIImage : Class, cc.Sprite
local UIImage = class("UIImage", function(source, options)
    if options and options.scale9 then
        return display.newScale9Sprite(source, nil, nil, nil, options.capInsets)
    end
    return display.newSprite(source)
end)

---@param source ImageSource?
---@param options ImageOptions?
function UIImage:ctor(source, options)
    self.args_ = { source, options }
    self.isScale9_ = options and options.scale9
    control.adopt(self)
    self:align(display.LEFT_BOTTOM)

    local natural = self:getContentSize()
    control.storeLayoutSize(self, natural.width, natural.height)
    if self.isScale9_ then
        self:setLayoutSizePolicy(display.AUTO_SIZE, display.AUTO_SIZE)
    end
end

---Makes the image fill this size, less its padding.
---@param width number
---@param height number
---@return self
function UIImage:setLayoutSize(width, height)
    control.storeLayoutSize(self, width, height)

    local outerWidth, outerHeight = self:getLayoutSize()
    local top, right, bottom, left = self:getLayoutPadding()
    local innerWidth, innerHeight = outerWidth - left - right, outerHeight - top - bottom

    local natural = self:getContentSize()
    if self.isScale9_ or math.min(innerWidth, innerHeight, natural.width, natural.height) > 0 then
        control.resize(self, self.isScale9_, innerWidth, innerHeight)
    end
    return self
end

---Builds the clone from the first image, so it misses any `setSpriteFrame` since.
---@return UIImage
function UIImage:createCloneInstance_()
    return UIImage.new(unpack(self.args_, 1, 2))
end

---@param original UIImage
function UIImage:copySpecialProperties_(original)
    self:setLayoutSize(original:getLayoutSize())
end

return UIImage
