-- 500 bodies in one place make 124,750 pairs.
-- run: --dialect cocos3 --frames 3
-- with: tests/fixtures/physics
-- heavy
-- error: too many overlapping pairs of physics shapes (the limit is 100000)
local lab = require("lab")

for _ = 1, 500 do
    lab.ball("ball", 0, 0):setGroup(-1)
end
return lab.scene
