-- Actions from tables of options: `transition.moveTo(hero, { x = 100, time = 0.5 })`.
--
-- Each function builds one engine action, wraps it in whatever the options ask for (a delay
-- before it, an easing around it, a callback after it) and runs it. Despite its name, the module
-- has nothing to do with changing scenes.

local transition = {}

local actionManager = cc.Director:getInstance():getActionManager()

---@class transition.Options
---@field time number? seconds
---@field delay number? seconds to wait first
---@field easing string|table|nil a name such as "backOut", or a name and its rate or period
---@field onComplete fun(target: cc.Node)?
---@field x number?
---@field y number?
---@field rotate number?
---@field scale number?
---@field scaleX number?
---@field scaleY number?
---@field opacity number?

---By name in upper case
local EASINGS = {}
for title, ease in pairs(require("moonlens.easings")) do
    EASINGS[title:upper()] = ease
end

---@param target any
---@param functionName string
local function checkTarget(target, functionName)
    if tolua.isnull(target) then
        -- Only 2.x has CallFuncN, and only 2.x says "CCNode".
        local nodeClass = cc.CallFuncN and "CCNode" or "cc.Node"
        error("transition." .. functionName .. "() - target is not " .. nodeClass)
    end
end

---Wraps `action` in an easing. An unknown name leaves it as it is.
---@param action cc.ActionInterval
---@param name string in any case, such as "sineInOut"
---@param parameter number? the rate of "in", "out" and "inOut", or an elastic period
---@return cc.ActionInterval
function transition.newEasing(action, name, parameter)
    local key = string.gsub(string.upper(tostring(name)), "^CCEASE", "")
    local ease = EASINGS[key]
    return ease and ease(action, parameter) or action
end

---Joins actions so that they run one after another.
---@param actions cc.FiniteTimeAction[]
---@return cc.FiniteTimeAction? action nil for an empty list
function transition.sequence(actions)
    local joined = actions[1]
    for index = 2, #actions do
        joined = cc.Sequence:createWithTwoActions(joined, actions[index])
    end
    return joined
end

---Adds the delay, the easing and the callback of `options` to `action`, without running it.
---@param action cc.ActionInterval
---@param options transition.Options?
---@return cc.Action
function transition.create(action, options)
    options = checktable(options)
    local easing = options.easing
    if type(easing) == "table" then
        action = transition.newEasing(action, easing[1], easing[2])
    elseif easing then
        action = transition.newEasing(action, easing)
    end

    local steps = { action }
    local delay = checknumber(options.delay)
    if delay > 0 then
        table.insert(steps, 1, cc.DelayTime:create(delay))
    end
    if type(options.onComplete) == "function" then
        table.insert(steps, cc.CallFunc:create(options.onComplete))
    end
    return transition.sequence(steps) --[[@as cc.Action]]
end

---Runs `action` on `target`, with the delay, the easing and the callback of `options`.
---@param target cc.Node
---@param action cc.ActionInterval
---@param options transition.Options?
---@return cc.Action running the whole of it, for `removeAction`
function transition.execute(target, action, options)
    checkTarget(target, "execute")
    local whole = transition.create(action, options)
    target:runAction(whole)
    return whole
end

---Moves to `x` and `y`. One that is left out stays as it is.
---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.moveTo(target, options)
    checkTarget(target, "moveTo")
    local x, y = target:getPosition()
    local destination = cc.p(options.x or x, options.y or y)
    return transition.execute(target, cc.MoveTo:create(options.time, destination), options)
end

---Moves by `x` and `y`.
---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.moveBy(target, options)
    checkTarget(target, "moveBy")
    local distance = cc.p(options.x or 0, options.y or 0)
    return transition.execute(target, cc.MoveBy:create(options.time, distance), options)
end

---Turns to the angle `rotate`, in clockwise degrees.
---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.rotateTo(target, options)
    checkTarget(target, "rotateTo")
    return transition.execute(target, cc.RotateTo:create(options.time, options.rotate), options)
end

---Scales to `scale`, or to `scaleX` and `scaleY`, of which one may be left out.
---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.scaleTo(target, options)
    checkTarget(target, "scaleTo")
    local x, y = options.scale or options.scaleX, options.scale or options.scaleY
    local action
    if x or y then
        x, y = checknumber(x or target:getScaleX()), checknumber(y or target:getScaleY())
        action = cc.ScaleTo:create(checknumber(options.time), x, y)
    end
    return transition.execute(target, action, options)
end

---Fades to `opacity`, from 0 to 255.
---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.fadeTo(target, options)
    checkTarget(target, "fadeTo")
    local opacity = math.max(0, math.min(255, checkint(options.opacity)))
    return transition.execute(target, cc.FadeTo:create(options.time, opacity), options)
end

---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.fadeIn(target, options)
    checkTarget(target, "fadeIn")
    return transition.execute(target, cc.FadeIn:create(options.time), options)
end

---@param target cc.Node
---@param options transition.Options
---@return cc.Action
function transition.fadeOut(target, options)
    checkTarget(target, "fadeOut")
    return transition.execute(target, cc.FadeOut:create(options.time), options)
end

---Makes a function that hands an object to the action manager, unless it is nil or has been freed.
---@param method string the manager's
---@return fun(object: cc.Ref?)
local function ifAlive(method)
    return function(object)
        if not tolua.isnull(object) then
            actionManager[method](actionManager, object)
        end
    end
end

---Stops one action. It may have ended already.
transition.removeAction = ifAlive("removeAction")
---Stops all of a node's actions.
transition.stopTarget = ifAlive("removeAllActionsFromTarget")
transition.pauseTarget = ifAlive("pauseTarget")
transition.resumeTarget = ifAlive("resumeTarget")

return transition
