local answers, waiting = {}, nil
local door = cc({}):addComponent("components.behavior.StateMachine"):exportMethods()
door:setupState({
    initial = "shut",
    events = { { name = "push", from = "shut", to = "open" }, { name = "pull", to = "shut" } },
    callbacks = {
        onbeforepush = function()
            return answers.before
        end,
        onleaveshut = function(event)
            waiting = event
            return answers.leave
        end,
    },
})

local function logged(event)
    local lines, realPrint = {}, print
    _G.print = function(line)
        table.insert(lines, line)
    end
    assert(door:doEvent(event) == 5)
    _G.print = realPrint
    return lines[1]:match("error (%S+),"), lines[2]
end

answers = { before = false }
print(door:doEvent("push"), door:getState()) -- prints: 3 shut
answers = { leave = false }
print(door:doEvent("push"), door:getState()) -- prints: 3 shut
answers = { leave = "Async" }
print(door:doEvent("push", "hard"), door:getState(), waiting.args[1]) -- prints: 4 shut hard
print(logged("pull"))
-- prints: PENDING_TRANSITION_ERROR [ERR] event pull inappropriate because previous transition did not complete
print(waiting.transition(), door:getState()) -- prints: 1 open
print(logged("push"))
-- prints: INVALID_TRANSITION_ERROR [ERR] event push inappropriate in current state open

door:doEvent("pull")
door:doEvent("push")
waiting.cancel()
print(door:canDoEvent("push"), door:doEventForce("push")) -- prints: false 1
