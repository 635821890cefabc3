-- run: --dialect cocos3 --frames 1
-- heavy
local canvas, brush = cc.RenderTexture:create(64, 64), cc.DrawNode:create()
for index = 1, 1000 do
    brush:drawDot(cc.p(index % 64, 9), 2, cc.c4f(1, 1, 1, 1))
end
-- This is far more than the engine's objects may hold together.
canvas:begin()
for _ = 1, 5000 do
    brush:visit() -- warns: a render texture remembers 8 MB
end
canvas:endToLua()

local front, back = cc.RenderTexture:create(64, 64), cc.RenderTexture:create(64, 64)
for _ = 1, 2000 do
    back:beginWithClear(0, 0, 0, 1)
    front:visit() -- warns: a picture that has passed through 16 render textures
    back:endToLua()
    front, back = back, front
end
print("still running") -- prints: still running
cc.RenderTexture:create(9000, 1) -- error: too many pixels on a render texture's side
