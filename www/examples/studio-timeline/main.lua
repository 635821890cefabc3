local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)

local layout = require("Victory").create()
local root, animation = layout.root:addTo(scene), layout.animation

-- The designer names the nodes, and the program finds them by those names.
local card = root:getChildByName("card")
local scoreText = card:getChildByName("score")
local again = card:getChildByName("again")
again:setTitleText("Once more")
again:setTitleFontSize(26)

local score

local function setScore(value)
    score = value
    scoreText:setString(string.format("%d points", score))
end

local function enter()
    setScore(0)
    again:setEnabled(false)
    animation:play("enter", false)
end

-- Frame events keep the program in step, however the designer changes the timing.
local ON_EVENT = {
    star = function()
        setScore(score + 500)
    end,
    shown = function()
        again:setEnabled(true)
        animation:play("idle", true)
    end,
    gone = function()
        -- Rewinding from inside an event would fire the earlier events again.
        performWithDelay(root, enter, 0.2)
    end,
}

animation:setFrameEventCallFunc(function(frame)
    local act = ON_EVENT[frame:getEvent()]
    if act then
        print(frame:getEvent(), frame:getNode():getName())
        act()
    end
end)

again:addClickEventListener(function()
    again:setEnabled(false)
    animation:play("leave", false)
end)

-- A timeline is an action, so it does nothing until a node runs it.
root:runAction(animation)
enter()

return scene
