-- An item does nothing by itself. The menu that holds it takes the touches, ahead of every node
-- that uses `setTouchEnabled`.

---@class MenuItemOptions : TextOptions
---@field listener fun(tag: integer)?
---@field tag integer?
---@field sound string? played at each click
---@field image string|cc.Node|nil
---@field imageSelected string|cc.Node|nil
---@field imageDisabled string|cc.Node|nil

local menus = {}

---A menu at the origin, so that its items are placed as any other children would be.
---@param items cc.Node[]
---@return cc.Layer
function menus.newMenu(items)
    local menu = CCMenu:create()
    menu:setPosition(0, 0)
    for _, item in pairs(items) do
        if not tolua.isnull(item) then
            menu:addChild(item, 0)
        end
    end
    return menu
end

---@param item cc.Node
---@param options MenuItemOptions
---@return cc.Node item
local function configured(item, options)
    local listener, sound = options.listener, options.sound
    if type(listener) == "function" then
        item:addNodeEventListener(cc.MENU_ITEM_CLICKED_EVENT, function(tag)
            if sound then
                audio.playSound(sound)
            end
            listener(tag)
        end)
    end

    if options.x and options.y then
        item:setPosition(options.x, options.y)
    end
    item:setTag(options.tag or item:getTag())
    return item
end

---@param image string|cc.Node|nil
---@return cc.Node?
local function toNode(image)
    return type(image) == "string" and display.newSprite(image) or image --[[@as cc.Node?]]
end

---@param options MenuItemOptions
---@return cc.Node
function menus.newImageMenuItem(options)
    local normal, selected = toNode(options.image), toNode(options.imageSelected)
    local item = CCMenuItemSprite:create(normal, selected, toNode(options.imageDisabled))
    return configured(item, options)
end

---An item that grows while it is pressed.
---@param options MenuItemOptions
---@return cc.Node
function menus.newTTFLabelMenuItem(options)
    local unplaced = setmetatable({ x = false }, { __index = options })
    return configured(CCMenuItemLabel:create(ui.newTTFLabel(unplaced)), options)
end

return menus
