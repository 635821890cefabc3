local function show(point)
    print(point.x, point.y)
end

show(cc.p(cc.p(1, 2))) -- prints: 1 2
show(cc.pNormalize(cc.p(0, 0))) -- prints: 1 0
show(cc.pLerp(cc.p(0, 0), cc.p(4, 8), 0.25)) -- prints: 1 2
show(cc.pProject(cc.p(3, 4), cc.p(2, 0))) -- prints: 3 0
show(cc.pGetClampPoint(cc.p(9, -9), cc.p(5, 5), cc.p(0, 0))) -- prints: 5 0
show(cc.pGetIntersectPoint(cc.p(0, 0), cc.p(4, 4), cc.p(0, 2), cc.p(2, 0))) -- prints: 1 1
assert(cc.pGetDistance(cc.p(1, 1), cc.p(4, 5)) == 5)
assert(cc.pFuzzyEqual(cc.pRotateByAngle(cc.p(2, 1), cc.p(1, 1), math.pi / 2), cc.p(1, 2), 1e-9))
assert(cc.pIsSegmentIntersect(cc.p(0, 0), cc.p(4, 4), cc.p(1, 1), cc.p(2, 0)))
assert(not cc.pIsSegmentIntersect(cc.p(0, 0), cc.p(4, 4), cc.p(0, 2), cc.p(2, 0)), "3.3's fault")

local a, b = cc.rect(0, 0, 10, 10), cc.rect(10, 5, 10, 10)
assert(cc.rectContainsPoint(a, cc.p(10, 0)) and cc.rectIntersectsRect(a, b), "edges count")
assert(cc.rectUnion(a, b).height == 15 and cc.rectIntersection(a, b).width == 0)
assert(cc.rectEqualToRect(a, a) == false, "the engine's own fault")

print(cc.KeyCode.KEY_SPACE, cc.KeyCode.KEY_0, cc.KeyCode.KEY_A, cc.KeyCode.KEY_ENTER) -- prints: 59 76 124 164
print(cc.Handler.EVENT_KEYBOARD_PRESSED, cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN) -- prints: 38 53
