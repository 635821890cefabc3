-- run: --tap 50,50@5 --tap 250,50@15 --tap 600,500@25 --tap 450,50@35 --tap 650,50@45
local scene = display.newScene()
local function pad(x)
    return display.newNode():size(100, 100):pos(x, 0):addTo(scene)
end

local mute = pad(0)
mute:setTouchEnabled(true)
mute:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event) -- hint: touch-not-claimed
    if event.name == "ended" then
        print("lifted")
    end
end)

local deaf = pad(200)
deaf:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() end) -- hint: touch-not-enabled

local point = display.newNode():addTo(scene)
point:setTouchEnabled(true)
point:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() end) -- hint: touch-area-empty

local late = pad(400)
late:setTouchEnabled(true)
late:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event) -- hint: touch-not-claimed
    if event.name == "began" then
        late:setScale(2)
    elseif event.name == "moved" or event.name == "ended" then
        if event.x > 0 then
            return true
        end
    end
end)

-- This one declines the touch on purpose.
local picky = pad(600)
picky:setTouchEnabled(true)
picky:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    if event.name == "ended" then
        return true
    elseif event.y > 90 then
        return true
    end
end)
display.replaceScene(scene)
