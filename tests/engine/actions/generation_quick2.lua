-- run: --dialect quick2
local node = CCNode:create()
node:setOpacity(100)
local fade = CCFadeOut:create(1)
node:runAction(fade)
fade:update(0)
print(node:getOpacity()) -- prints: 255

for _, class in ipairs({ CCCallFunc, CCCallFuncN }) do
    local call = class:create(function(...)
        print(select("#", ...))
    end)
    node:runAction(call)
    call:update(1)
end
-- prints: 0
-- prints: 1
