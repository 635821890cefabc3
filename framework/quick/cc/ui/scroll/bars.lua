-- A scroll view's two optional scroll bars, which show during a drag and fade after it.

local bars = {}

local OPACITY = 128

---@class BarKind
---@field field string where the view keeps this bar
---@field option string the option that names its image
---@field axis "x"|"y"
---@field length "width"|"height"
---@field thickness "width"|"height"
---@field fadeSeconds number

---@type BarKind[]
local KINDS = {
    {
        field = "sbH",
        option = "scrollbarImgH",
        axis = "x",
        length = "width",
        thickness = "height",
        fadeSeconds = 1.5,
    },
    {
        field = "sbV",
        option = "scrollbarImgV",
        axis = "y",
        length = "height",
        thickness = "width",
        fadeSeconds = 0.3,
    },
}

---@param view UIScrollView
---@param visit fun(bar: cc.Sprite, kind: BarKind)
local function forEachBar(view, visit)
    for _, kind in ipairs(KINDS) do
        if view[kind.field] then
            visit(view[kind.field], kind)
        end
    end
end

---@param view UIScrollView
---@param options ScrollOptions
function bars.add(view, options)
    for _, kind in ipairs(KINDS) do
        if options[kind.option] then
            view[kind.field] = display.newScale9Sprite(options[kind.option]):addTo(view)
        end
    end
end

---Makes each bar the same share of the view as the view is of the content.
---@param view UIScrollView
function bars.prepare(view)
    forEachBar(view, function(bar, kind)
        bar:stop():hide():opacity(OPACITY)
        local window, size = view.viewRect_, bar:getContentSize()
        local shown, whole = window[kind.length], view:getScrollNodeRect()[kind.length]

        if shown < whole then
            size[kind.length] = math.max(shown * shown / whole, size[kind.thickness])
            local x = kind.axis == "x" and window.x + size.width / 2
                or cc.rectGetMaxX(window) - size.width / 2
            bar:setContentSize(size)
            bar:setPosition(x, window.y + size.height / 2)
        end
    end)
end

---During a drag, shows each bar where the content has got to.
---@param view UIScrollView
function bars.follow(view)
    if not view.bDrag_ then
        return
    end
    forEachBar(view, function(bar, kind)
        local window, content = view.viewRect_, view:getScrollNodeRect()
        local axis, side = kind.axis, kind.length
        local progress = (window[axis] - content[axis]) / (content[side] - window[side])

        local position, length = cc.p(bar:getPosition()), bar:getContentSize()[side]
        position[axis] = window[axis] + length / 2 + progress * (window[side] - length)
        bar:show():setPosition(position)
    end)
end

---@param view UIScrollView
function bars.fade(view)
    forEachBar(view, function(bar, kind)
        transition.fadeOut(bar, {
            time = kind.fadeSeconds,
            onComplete = function()
                bar:hide():opacity(OPACITY)
            end,
        })
    end)
end

return bars
