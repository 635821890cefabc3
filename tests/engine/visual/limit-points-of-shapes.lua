-- heavy
-- error: too many points in all DrawNodes (the limit is 1000000)
-- prints: room was given back
local node = cc.DrawNode:create()
for _ = 1, 3 do
    node:clear()
    node:drawSolidCircle(cc.p(0, 0), 100, 0, 300000, cc.c4f(1, 1, 1, 1))
end
print("room was given back")
node:drawCircle(cc.p(0, 0), 100, 0, 1e12, false, cc.c4f(1, 1, 1, 1))
