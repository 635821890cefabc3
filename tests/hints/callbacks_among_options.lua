local function land() end
local function lander()
    return land
end
local kite = display.newNode()
transition.moveTo(kite, { x = 1, time = 1, onComplete = land() }) -- hint: called-not-passed
transition.moveTo(kite, { x = 2, time = 1, onComplete = lander() })
transition.moveTo(kite, { x = 3, time = 1, onComplete = land })
transition.moveTo(kite, { x = 4, time = 1, onComplete = land() or land })
display.replaceScene(display.newScene():add(kite))
