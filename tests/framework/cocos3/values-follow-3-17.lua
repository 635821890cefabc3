-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
print(cc.LANGUAGE_DUTCH, cc.LANGUAGE_JAPANESE, cc.LANGUAGE_BULGARIAN) -- prints: 6 9 18
print(cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE) -- prints: 56
print(cc.convertColor(cc.c3b(255, 0, 0), "4f").a) -- prints: 255
print(cc.convertColor(cc.c4b(255, 0, 0, 51), "4f").a) -- prints: 0.2
print(cc.LabelOverflow.SHRINK, cc.CameraFlag.USER3, cc.LANGUAGE_BELARUSIAN) -- prints: 2 8 19

local a, b = cc.vec3(1, 2, 3), cc.vec3(4, 5, 7)
print(cc.vec3add(a, b).z, cc.vec3sub(a, b).z, cc.vec3mul(a, 2).y, cc.vec3dot(a, b)) -- prints: 10 -4 4 35
assert(cc.random() >= 0 and cc.random() <= 1)
