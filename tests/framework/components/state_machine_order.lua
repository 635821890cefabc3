local calls = {}
local callbacks = setmetatable({}, {
    __index = function(_, name)
        return function()
            table.insert(calls, name)
        end
    end,
})
local function report(result)
    print(result, table.concat(calls, " "))
    calls = {}
end

local door = cc({}):addComponent("components.behavior.StateMachine"):exportMethods()
door:setupState({
    initial = { state = "shut", event = "fit", defer = true },
    final = "open",
    events = {
        { name = "push", from = { "shut" }, to = "open" },
        { name = "knock", from = "shut" },
        { name = "vanish" },
    },
    callbacks = callbacks,
})
assert(door:getState() == "none" and not door:isReady())

report(door:doEventForce("fit"))
-- prints: 1 onbeforefit onbeforeevent onentershut onenterstate onchangestate onafterfit onafterevent
report(door:doEvent("knock"))
-- prints: 2 onbeforeknock onbeforeevent onafterknock onafterevent
report(door:doEvent("push"))
-- prints: 1 onbeforepush onbeforeevent onleaveshut onleavestate onenteropen onenterstate onchangestate onafterpush onafterevent

assert(door:isFinishedState() and door:isState({ "shut", "open" }) and door:cannotDoEvent("push"))
door:doEvent("vanish")
print(door:getState()) -- prints: *
door:doEvent("slam") -- error: StateMachine:doEvent() - invalid event slam
