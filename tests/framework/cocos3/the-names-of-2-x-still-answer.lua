-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local a, b = ccp(3, 4), ccp(1, 2)
print(ccpNeg(a).x, ccpCompMult(a, b).y, ccpLengthSQ(a), ccpPerp(a).x, ccpRPerp(a).y) -- prints: -3 8 25 -4 -3
print(ccpClamp(a, b, ccp(2, 9)).x, ccpFuzzyEqual(a, b, 2), ccc4FFromccc3B(ccc3(51, 0, 0)).r) -- prints: 2 true 0.2
print(kCCPositionTypeGrouped, kCCTouchesOneByOne, kCCMenuHandlerPriority, kCCNodeTagInvalid) -- prints: 2 1 -128 -1
print(kLanguageJapanese, kTargetIpad, kCCTexture2DPixelFormat_RGBA4444, kCCDirectorProjection3D) -- prints: 9 5 8 1
print(CCControlEventTouchUpInside, CCControlStateDisabled, kCCParticleStartSizeEqualToEndSize) -- prints: 32 4 -1
print(CCNodeRGBA == cc.Node, CCCallFuncN == cc.CallFunc, type(cc.Layer.setKeypadEnabled)) -- prints: true true function
print(CCTableView.kTableCellSizeAtIndex, CCTableView.kNumberOfCellsInTableView) -- prints: 7 8
