-- run: --dialect quick3
-- run: --dialect quick2
local scene = display.newScene()
local node = display.newNode()
node:setPosition(5, 7)
scene:addChild(node)

local move = transition.moveTo(node, {
    x = 100,
    time = 0.25,
    delay = 0.5,
    easing = "BACKout",
    onComplete = function()
        print(node:getPosition()) -- prints: 100 7
    end,
})
assert(move:getDuration() == 0.75)
assert(transition.sequence({}) == nil and transition.newEasing(move, "wobble") == move)
transition.removeAction(transition.scaleTo(node, { scale = 9, time = 0, onComplete = error }))

local _, message = pcall(transition.fadeIn, nil, { time = 1 })
assert(string.find(message, "transition.fadeIn() - target is not", 1, true))
display.replaceScene(scene)
