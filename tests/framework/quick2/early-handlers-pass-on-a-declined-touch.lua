-- run: --dialect quick2 --frames 5 --tap 100,100@2
local scene = display.newScene()

local function touchable(node, name, answer)
    node:setTouchEnabled(true)
    node:addTouchEventListener(function(event, x)
        print(name, event, x)
        return answer
    end)
    return node:addTo(scene)
end

touchable(display.newNode():size(200, 200), "hidden", true)
touchable(display.newNode():size(200, 200), "taker", true)
touchable(display.newLayer():pos(5000, 0), "distant layer", true)
touchable(display.newNode():size(200, 200), "decliner", false)

-- prints: decliner began 100
-- prints: distant layer began 100
-- prints: taker began 100
-- prints: distant layer ended 100
-- prints: taker ended 100
return scene
