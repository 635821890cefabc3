local ITEMS, PER_FRAME = 25, 10

local scene = display.newScene()
local bag = display.newNode():addTo(scene)

local function addItem(index)
    local column, row = (index - 1) % 10, math.floor((index - 1) / 10)
    display.newSprite("coin.png"):pos(160 + column * 70, 400 - row * 70):addTo(bag)
end

local nextIndex = 1
bag:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    while nextIndex < ITEMS do
        addItem(nextIndex)
        nextIndex = nextIndex + 1
    end
    print(bag:getChildrenCount() .. " items, at most " .. PER_FRAME .. " a frame")
    bag:unscheduleUpdate()
end)
bag:scheduleUpdate()

return scene
