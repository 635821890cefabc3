-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 70
-- warns: cc.TransitionPageTurn:new is partly ignored
local director = cc.Director:getInstance()

local blank = cc.TransitionScene:new()
print(blank:getDuration(), blank:getInScene()) -- prints: 0 nil

local STEPS = {
    { "SlideInR" },
    { "Fade", cc.c3b(255, 0, 0) },
    { "ZoomFlipY", cc.TRANSITION_ORIENTATION_DOWN_OVER },
    { "ProgressInOut" },
    { "PageTurn", false },
}

local function leadTo(scene, step)
    local class = "Transition" .. step[1]
    local transition = cc[class]:new()
    assert(transition:initWithDuration(0.1, scene, unpack(step, 2)) == true)
    assert(tolua.type(transition) == "cc." .. class)
    assert(transition:getInScene() == scene and scene:getReferenceCount() == 2)
    director:replaceScene(transition)
end

---A scene that says how its transition has posed it, and then leads to the next.
local function newScene(number)
    local scene = cc.Scene:create()
    scene:onNodeEvent("enter", function()
        scene:runAction(cc.CallFunc:create(function()
            print(number, scene:getPositionX() > 0, scene:isVisible(), scene:getScale())
        end))
    end)
    scene:onNodeEvent("enterTransitionFinish", function()
        scene:runAction(cc.CallFunc:create(function()
            if STEPS[number + 1] then
                leadTo(newScene(number + 1), STEPS[number + 1])
            end
        end))
    end)
    return scene
end
director:runWithScene(newScene(0))
-- prints: 0 false true 1
-- prints: 1 true true 1
-- prints: 2 false false 1
-- prints: 3 false false 0.5
-- prints: 4 false true 1
-- prints: 5 false true 1
