-- run: --dialect cocos3
-- run: --dialect quick2
-- Confirmed on cocos2d-x 3.17.2.
local crosses = cc.PointSegmentIntersect or cc.pIsSegmentIntersect
print(crosses(cc.p(0, 0), cc.p(4, 4), cc.p(0, 2), cc.p(2, 0))) -- prints: true
print(crosses(cc.p(0, 0), cc.p(4, 4), cc.p(0, 4), cc.p(1, 3))) -- prints: false
