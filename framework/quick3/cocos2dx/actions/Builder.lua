-- Collects actions through chained calls, one for each function of `cca`.
--
--     cca.builder():fadeIn(1):begin("rep", 3):rotateBy(1, 90):delay(1):done():addTo(hero)
--
-- A builder is a list of actions. `begin` opens another list inside it, and `done` turns the open
-- list into one action of the list around it. `cur` is whichever list is open.

local cca = require("framework.cocos2dx.actions.makers")

---@class cca.Builder
---@field cur cca.Builder the list that is open
---@field parent cca.Builder the list around this one; the outermost is its own parent
---@field cmd string the function of `cca` that joins this list
---@field args any that function's second argument
---@field target cc.Node?
local Builder = { __class = "ActionBuilder" }
Builder.__index = Builder

for name, make in pairs(cca) do
    Builder[name] = function(self, ...)
        return self:add(make(...) or nil)
    end
end

---@param joiner string? "seq" (the default), "spawn", or a wrapper such as "loop" or "rep"
---@param parent cca.Builder?
---@return cca.Builder
function Builder.new(joiner, parent)
    joiner = joiner or "seq"
    if not cca[joiner] then
        error("cmd '" .. joiner .. "' not found")
    end
    local builder = setmetatable({ cmd = joiner }, Builder)
    builder.cur = builder
    builder.parent = parent or builder
    return builder
end

---@param action cc.Action?
---@return cca.Builder self
function Builder:add(action)
    self.cur[#self.cur + 1] = action
    return self
end

---Like `cca.moveTo`, but a coordinate that is left out is the target's own.
---@param time number
---@param x number|table|nil
---@param y number?
---@return cca.Builder self
function Builder:moveTo(time, x, y)
    if self.target and type(x) ~= "table" then
        x, y = x or self.target:getPositionX(), y or self.target:getPositionY()
    end
    return self:add(cca.moveTo(time, x, y))
end

---Empties the open list.
---@return cca.Builder self
function Builder:clear()
    for index = #self.cur, 1, -1 do
        self.cur[index] = nil
    end
    return self
end

---Fills the open list with the very actions of another builder's, not with copies.
---@param other cca.Builder
---@return cca.Builder self
function Builder:clone(other)
    self:clear()
    for _, action in ipairs(other.cur) do
        self:add(action)
    end
    return self
end

---Opens a list inside the current one.
---@param joiner string? as for `cca.builder`
---@param argument any the joiner's own, such as how often "rep" repeats
---@return cca.Builder self
function Builder:begin(joiner, argument)
    self.cur = Builder.new(joiner, self.cur)
    self.cur.args = argument
    return self
end

---Closes the open list.
---@param easing string? the name of an easing for the whole list
---@param parameter number? its rate or period
---@return cca.Builder self
---@return cc.Action action what the list became
function Builder:done(easing, parameter)
    local list = self.cur
    local takesList = list.cmd == "seq" or list.cmd == "spawn"
    local action = cca[list.cmd](takesList and list or cca.seq(list), list.args)

    local ease = type(easing) == "string" and cca[string.upper(easing)]
    if ease then
        action = ease(action, parameter)
    end
    self.cur = list.parent
    return self:add(action), action
end

---Closes the open list, and returns it as an action.
---@return cc.Action
function Builder:action()
    local _, action = self:done()
    return action
end

---Closes the open list, and runs it.
---@param target cc.Node? by default, the node whose `buildAction` made the builder
---@return cc.Action
function Builder:addTo(target)
    target = target or self.target
    assert(not tolua.isnull(target), "ActionBuilder.addTo() - target is not cc.Node")
    return self:action():addTo(target)
end

Builder.build = Builder.done
Builder.run = Builder.addTo

return Builder
