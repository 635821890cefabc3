-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
print(vec2_isLineIntersect(cc.p(0, 0), cc.p(4, 0), cc.p(1, -1), cc.p(1, 1)))
print(vec2_isLineIntersect(cc.p(0, 0), cc.p(4, 0), cc.p(0, 0), cc.p(1, 0)))
-- prints: true 0.25 0.5
-- prints: false 0 0

-- Two stretches of one line, with a gap between them
print(cc.pIsLineIntersect(cc.p(0, 0), cc.p(4, 0), cc.p(6, 0), cc.p(9, 0))) -- prints: false 0 0
print(cc.pIsSegmentIntersect(cc.p(0, 0), cc.p(4, 0), cc.p(6, 0), cc.p(9, 0))) -- prints: false
