-- run: --dialect quick3 --frames 0
-- run: --dialect quick2 --frames 0
local timer = display.newProgressTimer("moon.png", display.PROGRESS_TIMER_RADIAL)
timer:setReverseDirection(true)
print(timer:isReverseDirection()) -- prints: true
timer:setReverseProgress(false)
print(timer:isReverseDirection()) -- prints: false
