-- The functions of `cca` that each make one action. A time, in seconds, comes first.

local cca = {}

---A point that was given as `x, y` or as one table.
local function toPoint(x, y)
    return y and cc.p(x, y) or x
end

---An action that was given as it is, or as a builder.
local function toAction(action)
    if not action then
        error("action required!!!")
    end
    return action.build and action:action() or action
end

-- These take just what their class's `create` does.
for name, class in pairs({
    show = "Show",
    hide = "Hide",
    toggle = "ToggleVisibility",
    removeSelf = "RemoveSelf",
    flipX = "FlipX",
    flipY = "FlipY",
    rotateTo = "RotateTo",
    rotateBy = "RotateBy",
    scaleTo = "ScaleTo",
    scaleBy = "ScaleBy",
    blink = "Blink",
    fadeIn = "FadeIn",
    fadeOut = "FadeOut",
    delay = "DelayTime",
    animate = "Animate",
    progressTo = "ProgressTo",
    progressFromTo = "ProgressFromTo",
    romTo = "CatmullRomTo",
    romBy = "CatmullRomBy",
    follow = "Follow",
}) do
    cca[name] = function(...)
        return cc[class]:create(...)
    end
end

-- Each of these leads either to a value or by one: `moveTo` and `moveBy`, and so on.
for _, aim in ipairs({ "To", "By" }) do
    cca["move" .. aim] = function(time, x, y)
        return cc["Move" .. aim]:create(time, toPoint(x, y))
    end
    cca["skew" .. aim] = function(time, x, y)
        local skew = toPoint(x, y)
        return cc["Skew" .. aim]:create(time, skew.x, skew.y)
    end
    cca["jump" .. aim] = function(time, x, y, height, jumps)
        return cc["Jump" .. aim]:create(time, toPoint(x, y), height, jumps)
    end
    cca["bezier" .. aim] = function(time, control1, control2, destination)
        return cc["Bezier" .. aim]:create(time, { control1, control2, destination })
    end
    cca["spline" .. aim] = function(time, points, tension)
        return cc["CardinalSpline" .. aim]:create(time, points, tension or 0)
    end
    cca["tint" .. aim] = function(time, red, green, blue)
        return cc["Tint" .. aim]:create(time, red * 255, green * 255, blue * 255)
    end
end

-- Each easing has two names: `cca.sineIn` and `cca.SINEIN`.
for title, ease in pairs(require("moonlens.easings")) do
    local name = title:gsub("^.", string.lower)
    cca[name] = function(action, parameter)
        return ease(toAction(action), parameter)
    end
    cca[name:upper()] = cca[name]
end

---@param x number
---@param y number
---@return cc.Action
function cca.place(x, y)
    return cc.Place:create(cc.p(x, y))
end

---@param time number
---@param opacity number from 0 to 1, unlike `cc.FadeTo`
---@return cc.Action
function cca.fadeTo(time, opacity)
    return cc.FadeTo:create(time, opacity * 255)
end

---@param callback fun(target: cc.Node)?
---@return cc.Action|false action false for no callback, which a builder leaves out
function cca.callFunc(callback)
    return callback and cc.CallFunc:create(callback) or false
end

---@param actions cc.Action[]
---@return cc.Action
function cca.seq(actions)
    return cc.Sequence:create(actions)
end

---@param actions cc.Action[]
---@return cc.Action
function cca.spawn(actions)
    return cc.Spawn:create(actions)
end

---@param action cc.Action|cca.Builder
---@param times integer
---@return cc.Action
function cca.rep(action, times)
    return cc.Repeat:create(toAction(action), times)
end

---@param action cc.Action|cca.Builder
---@return cc.Action
function cca.repeatForever(action)
    return cc.RepeatForever:create(toAction(action))
end

---Plays `action` from its end to its start.
---@param action cc.Action|cca.Builder
---@return cc.Action
function cca.reverse(action)
    return cc.ReverseTime:create(toAction(action))
end

---@param action cc.Action|cca.Builder
---@param speed number
---@return cc.Action
function cca.speed(action, speed)
    return cc.Speed:create(toAction(action), speed)
end

---Makes `action` change `node`, whichever node runs it.
---@param action cc.Action|cca.Builder
---@param node cc.Node
---@return cc.Action
function cca.targeted(action, node)
    return cc.TargetedAction:create(node, toAction(action))
end

cca.ani = cca.animate
cca.cb = cca.callFunc
cca.callFuncN = cca.callFunc
cca.loop = cca.repeatForever
cca.to = cca.targeted

return cca
