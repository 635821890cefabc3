-- The engine's easings, for `transition` and `cca`. "SineIn" stands for the class cc.EaseSineIn.

local RATE, PERIOD, NONE = 1, 0.3, false

---By title: the default of the parameter that the easing takes, if it takes one.
---@type table<string, number|false>
local DEFAULTS = { RateAction = RATE, Elastic = PERIOD, Bounce = NONE }

for _, side in ipairs({ "In", "Out", "InOut" }) do
    DEFAULTS[side] = RATE
    DEFAULTS["Elastic" .. side] = PERIOD
    for _, family in ipairs({ "Back", "Bounce", "Exponential", "Sine" }) do
        DEFAULTS[family .. side] = NONE
    end
end

---By title: a function that wraps an action in that easing.
---@type table<string, fun(action: cc.Action, parameter: number?): cc.ActionInterval>
local easings = {}

for title, default in pairs(DEFAULTS) do
    easings[title] = function(action, parameter)
        if default then
            return cc["Ease" .. title]:create(action, parameter or default)
        end
        return cc["Ease" .. title]:create(action)
    end
end

return easings
