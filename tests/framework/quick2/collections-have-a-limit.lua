-- run: --dialect quick2
-- heavy
local array = CCArray:createWithObject(CCNode:create())
for _ = 1, 20 do
    array:addObjectsFromArray(array)
end
-- error: 1000000
