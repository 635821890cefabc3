-- run: --dialect cocos3
print(cc.LANGUAGE_DUTCH, cc.LANGUAGE_JAPANESE, cc.LANGUAGE_BULGARIAN) -- prints: 6 9 18
print(cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE) -- prints: 56
print(cc.convertColor(cc.c3b(255, 0, 0), "4f").a) -- prints: 255
print(cc.convertColor(cc.c4b(255, 0, 0, 51), "4f").a) -- prints: 0.2
assert(not pcall(cc.vec3add, cc.vec3(1, 2, 3), cc.vec3(1, 2, 3))) -- missing: cc.vec3add
