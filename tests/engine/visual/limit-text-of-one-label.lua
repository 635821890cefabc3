-- heavy
-- error: too many bytes in one label (the limit is 100000)
local label = cc.Label:createWithSystemFont(("x"):rep(100000), "Arial", 20, cc.size(100, 0))
assert(label:getStringNumLines() == 10000)
label:setString(("x"):rep(100001))
