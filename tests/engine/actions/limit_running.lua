-- heavy
local waits = {}
for index = 1, 1000 do
    waits[index] = cc.DelayTime:create(1)
end
while true do
    local node = cc.Node:create()
    for _, wait in ipairs(waits) do
        node:runAction(wait) -- error: too many running actions (the limit is 500000)
    end
end
