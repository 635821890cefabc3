-- run: --frames 100
local timer = require("framework.cc.utils.Timer").new()
timer:addCountdown("egg", 30, 20)
timer:addEventListener("egg", function(event)
    print(event.countdown > 0)
end)
timer:start()

cc.Director:getInstance():getScheduler():setTimeScale(30)
display.replaceScene(display.newScene())

-- prints: [step] egg
-- prints: true
-- prints: [finish] egg
-- prints: false
