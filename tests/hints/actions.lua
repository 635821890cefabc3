local scene = display.newScene()
local kite, gull = display.newNode():addTo(scene), display.newNode():addTo(scene)

local rise = cc.MoveBy:create(1, cc.p(0, 40))
kite:runAction(cc.RepeatForever:create(rise))
gull:runAction(cc.RepeatForever:create(rise)) -- hint: action-shared

-- A wait may be a part of two sequences.
local wait = cc.DelayTime:create(0.1)
kite:runAction(cc.Sequence:create(wait, cc.Hide:create()))
gull:runAction(cc.Sequence:create(wait, cc.Hide:create()))

local forgotten = display.newNode()
forgotten:moveTo(1, 10, 10) -- hint: action-off-stage

kite:pause() -- hint: pause-undone-by-enter
gull:pause()
gull:resume()
display.replaceScene(scene)
