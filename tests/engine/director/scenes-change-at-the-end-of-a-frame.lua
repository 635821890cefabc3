-- run: --frames 10
local director = cc.Director:getInstance()
local heard = {}

local function scene(name)
    local made = cc.Scene:create():setName(name)
    made:registerScriptHandler(function(event)
        if not event:find("Transition") then
            heard[#heard + 1] = name .. "." .. event
        end
    end)
    return made
end

local steps = {
    function() -- prints: a.enter
        director:pushScene(scene("b"))
        assert(director:getRunningScene():getName() == "a")
    end,
    function() -- prints: a.exit b.enter
        director:replaceScene(scene("unused"))
        director:replaceScene(scene("c"))
    end,
    function() -- prints: unused.cleanup b.exit b.cleanup c.enter
        director:popScene()
    end,
    function() -- prints: c.exit c.cleanup a.enter
        director:pushScene(scene("d"))
    end,
    function() -- prints: a.exit d.enter
        director:pushScene(scene("e"))
    end,
    function() -- prints: d.exit e.enter
        director:popToRootScene()
    end,
    function() -- prints: d.cleanup e.exit e.cleanup a.enter
        director:popScene()
    end,
}

director:runWithScene(scene("a"))
assert(director:getRunningScene() == nil)
director:getScheduler():scheduleScriptFunc(function()
    print(table.concat(heard, " "))
    heard = {}
    -- Popping the last scene ends the program, or this would run out of steps.
    table.remove(steps, 1)()
end, 0, false)
