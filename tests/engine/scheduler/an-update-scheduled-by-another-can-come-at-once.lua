-- run: --dialect cocos3 --frames 3
-- Confirmed on cocos2d-x 3.17.2.
local scene, heard = display.newScene(), {}

local function start(name, priority, once)
    cc.Node:create():addTo(scene):scheduleUpdateWithPriorityLua(function()
        table.insert(heard, name)
        if once then
            once()
            once = nil
        end
    end, priority)
end

start("a", 0, function()
    start("behind-b", 0, function()
        start("at-the-end", 0)
        start("next-list", 1)
    end)
    start("earlier", -1)
end)
start("b", 0)
start("c", 5, function()
    start("before-d", 6)
    start("behind-d", 8)
end)
start("d", 7)
scene:scheduleUpdateWithPriorityLua(function()
    print(table.concat(heard, " "))
    heard = {}
end, 100)
return scene

-- prints: a b behind-b next-list c d behind-d
-- prints: earlier a b behind-b at-the-end next-list c before-d d behind-d
