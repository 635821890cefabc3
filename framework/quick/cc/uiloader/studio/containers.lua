-- Studio's widgets that hold others. Each has its own way to take a child in.

local fields = require("framework.cc.uiloader.studio.fields")
local image = require("framework.cc.uiloader.studio.resources").image

---@class StudioContainer
---@field create fun(options: table): cc.Node
---@field add fun(container: cc.Node, child: cc.Node)?
---@field finish fun(container: cc.Node)? once all the children are in

---@type table<string, StudioContainer>
local containers = {}

local SOLID, GRADIENT = 1, 2
local STUDIO_NO_DIRECTION, STUDIO_BOTH_DIRECTIONS = 0, 3
local PAGE_ITEM_TAG = 10001

---A container's background, in the terms of UIScrollView's options.
---@param options table
---@return ScrollOptions
local function backdrop(options)
    local look = { viewRect = fields.frame(options), bg = image(options.backGroundImageData) }
    local opacity = options.bgColorOpacity or 100

    if options.colorType == SOLID then
        look.bgColor = fields.color(options, "bgColor", 0, opacity)
    elseif options.colorType == GRADIENT then
        look.bgStartColor = fields.color(options, "bgStartColor", 0, opacity)
        look.bgEndColor = fields.color(options, "bgEndColor", 0, opacity)
        look.bgVector = cc.p(options.vectorX or 0, options.vectorY or -0.5)
    end
    if options.backGroundScale9Enable then
        look.bgScale9, look.capInsets = true, fields.insets(options)
    end
    return look
end

---@param look ScrollOptions
---@return cc.Node?
local function colorLayer(look)
    if look.bgStartColor then
        return cc.LayerGradient:create(look.bgStartColor, look.bgEndColor, look.bgVector)
    end
    return look.bgColor and cc.LayerColor:create(look.bgColor)
end

containers.Panel = {
    create = function(options)
        local size, look = fields.size(options), backdrop(options)
        local region = cc.rect(0, 0, size.width, size.height)
        local panel = options.clipAble and display.newClippingRegionNode(region)
            or display.newNode()

        local fill = colorLayer(look)
        if fill then
            fill:size(size):addTo(panel)
        end
        local x, y = size.width / 2, size.height / 2
        if look.bg and look.bgScale9 then
            panel:addChild(display.newScale9Sprite(look.bg, x, y, size, look.capInsets))
        elseif look.bg then
            panel:addChild(display.newSprite(look.bg, x, y))
        end
        return fields.place(panel:size(size), options)
    end,
}

---@param options table
---@param default integer
---@return integer direction as UIScrollView numbers them
local function direction(options, default)
    local chosen = options.direction or STUDIO_NO_DIRECTION
    if chosen == STUDIO_BOTH_DIRECTIONS then
        return cc.ui.UIScrollView.DIRECTION_BOTH
    end
    return chosen == STUDIO_NO_DIRECTION and default or chosen
end

containers.ScrollView = {
    create = function(options)
        local view = cc.ui.UIScrollView.new(backdrop(options))
        view:setDirection(direction(options, cc.ui.UIScrollView.DIRECTION_BOTH))
        view:setBounceable(options.bounceEnable or false)
        return view:addScrollNode(display.newNode():pos(options.x, options.y))
    end,
    add = function(view, child)
        view:getScrollNode():addChild(child)
    end,
    finish = function(view)
        view:resetPosition()
    end,
}

---@param view cc.Node
local function reload(view)
    view:reload()
end

containers.ListView = {
    create = function(options)
        local look = backdrop(options) --[[@as ListOptions]]
        look.direction = direction(options, cc.ui.UIScrollView.DIRECTION_VERTICAL)
        look.alignment, look.bg = options.gravity, nil
        return cc.ui.UIListView.new(look):setBounceable(options.bounceEnable or false)
    end,
    add = function(list, child)
        local item, size = list:newItem(child), child:getContentSize()
        if iskindof(child, "UIButton") then
            -- A button has no size of its own, and must let drags through to the list.
            size = child:getCascadeBoundingBox().size
            child:setTouchSwallowEnabled(false)
        end
        item:setItemSize(size.width, size.height)
        list:addItem(item)
    end,
    finish = reload,
}

containers.PageView = {
    create = function(options)
        return cc.ui.UIPageView.new({ viewRect = fields.frame(options) })
    end,
    add = function(view, child)
        local item = view:newItem():add(child:pos(0, 0))
        item:setTag(PAGE_ITEM_TAG)
        view:addItem(item)
    end,
    finish = reload,
}

return containers
