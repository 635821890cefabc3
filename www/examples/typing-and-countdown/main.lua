local CountdownLabel = require("CountdownLabel")
local TypingLabel = require("TypingLabel")

local STORY =
    "月亮升起来了。The moon is up!\n今晚有 365 颗星星, and 1 hero.\n点一下 (tap)，就能跳过等待。"

local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)
display.newScale9Sprite("panel.png", display.cx, 170, cc.size(860, 240)):addTo(scene)
display.newSprite("hero.png", 140, 170):scale(1.3):addTo(scene)

local typing = TypingLabel.new({ text = STORY, size = 36, interval = 0.08 })
typing:align(display.LEFT_TOP, 240, 240):addTo(scene)
typing:addEventListener(TypingLabel.FINISHED, function()
    print("typed")
end)

local countdown = CountdownLabel.new({ seconds = 10, size = 120 })
countdown:pos(display.cx, 450):addTo(scene)
countdown:addEventListener(CountdownLabel.FINISHED, function()
    print("time is up")
    countdown:runAction(cc.Blink:create(1, 3))
end)

display.newLayer():addTo(scene):addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
    if typing:isTyping() then
        typing:finish()
    else
        typing:start()
    end
end)

return scene
