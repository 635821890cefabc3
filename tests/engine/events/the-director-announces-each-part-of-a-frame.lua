-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 2
local director, scene = cc.Director:getInstance(), cc.Scene:create()
local dispatcher, heard = director:getEventDispatcher(), {}

local function note(what)
    heard[#heard + 1] = what
end

local function report()
    print(table.concat(heard, " "))
    heard = {}
end

local EVENTS = [[before_update after_update before_draw before_set_next_scene after_set_next_scene
    after_visit after_draw projection_changed]]
for name in EVENTS:gmatch("%S+") do
    dispatcher:addCustomEventListener("director_" .. name, function(event)
        assert(event:getEventName() == "director_" .. name)
        note(name)
    end)
end

director:setProjection(cc.DIRECTOR_PROJECTION_2D)
director:getOpenGLView():setDesignResolutionSize(960, 640, cc.ResolutionPolicy.SHOW_ALL)
report()

dispatcher:addCustomEventListener("director_after_draw", function()
    note(director:getTotalFrames())
    report()
end)
scene:registerScriptHandler(note)
scene:onUpdate(function()
    note("update")
end)
director:runWithScene(scene)
-- prints: projection_changed projection_changed
-- prints: before_update after_update before_draw before_set_next_scene enter enterTransitionFinish after_set_next_scene after_visit after_draw 0
-- prints: before_update update after_update before_draw after_visit after_draw 1
