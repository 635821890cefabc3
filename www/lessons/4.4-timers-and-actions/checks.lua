return {
    dialect = "quick3",
    {
        title = {
            en = "The ticking stops when the bomb is defused",
            zh = "拆除炸弹后 tick 停止",
        },
        frames = 150,
        prints = { "tick", "tick", "defused" },
    },
    {
        title = {
            en = "It also stops if the bomb is removed early",
            zh = "提前移除炸弹也会停止",
        },
        prepare = [[
            scene:performWithDelay(function()
                bomb:removeFromParent()
            end, 0.5)
        ]],
        frames = 58,
        prints = "tick",
    },
    {
        title = {
            en = "It goes on for as long as the bomb stays",
            zh = "炸弹还在，tick 就一直继续",
        },
        prepare = "scene:stopAllActions()",
        frames = 160,
        prints = { "tick", "tick", "tick", "tick", "tick", "tick" },
    },
    {
        title = {
            en = "No timer is left running in silence",
            zh = "没有留下还在空转的定时器",
        },
        -- The bomb is retained, so a test of whether it has been freed does not pass for its removal.
        prepare = [[
            scene:stopAllActions()
            bomb:retain()
            scene:performWithDelay(function()
                bomb:removeFromParent()
            end, 0.1)
            callsLeft = 0
            scene:performWithDelay(function()
                debug.sethook(function()
                    if debug.getinfo(2, "S").what == "Lua" then
                        callsLeft = callsLeft + 1
                    end
                end, "c")
            end, 0.5)
        ]],
        frames = 120,
        probe = 'return callsLeft == 0 and "stopped" or "still running"',
        gives = "stopped",
    },
}
