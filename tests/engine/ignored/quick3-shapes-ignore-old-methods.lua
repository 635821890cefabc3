-- run: --dialect quick3
local square = display.newRect(cc.rect(0, 0, 10, 10))
square:setLineStipple(0x00ff) -- warns: setLineStipple has no effect
square:setLineColor(cc.c4f(1, 0, 0, 1)) -- warns: setLineColor has no effect
cc.Layer:create():onAccelerate(print) -- warns: cc.Layer:onAccelerate has no effect
