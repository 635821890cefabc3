local scene = display.newScene()

local function touchable(name, image)
    local sprite = display.newSprite(image):center():addTo(scene)
    sprite:setTouchEnabled(true)
    sprite:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
        print(name, event.name)
        return true
    end)
    return sprite
end

touchable("moon", "moon.png")
local star = touchable("star", "star.png")

star:setTouchSwallowEnabled(false)
print("star swallows:", star:isTouchSwallowEnabled())

return scene
