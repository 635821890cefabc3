-- What lies behind a scroll view's content: a colour, a gradient, an image, or several of them.

local background = {}

---@param view UIScrollView
---@param options ScrollOptions
---@param z integer
function background.add(view, options, z)
    local area = options.viewRect --[[@as cc.Rect]]

    ---@param node cc.Node
    ---@param anchor number 0 for a layer, which is placed by its corner, and 0.5 for a sprite
    local function cover(node, anchor)
        node:size(area.width, area.height)
            :pos(area.x + anchor * area.width, area.y + anchor * area.height)
            :addTo(view, z)
    end

    if options.bgColor then
        cover(cc.LayerColor:create(options.bgColor), 0)
    end
    if options.bgStartColor and options.bgEndColor then
        local gradient = cc.LayerGradient:create(options.bgStartColor, options.bgEndColor)
        gradient:setVector(options.bgVector)
        cover(gradient, 0)
    end
    if options.bg and options.bgScale9 then
        cover(display.newScale9Sprite(options.bg, nil, nil, nil, options.capInsets), 0.5)
    elseif options.bg then
        cover(display.newSprite(options.bg), 0.5)
    end
end

return background
