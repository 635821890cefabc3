-- The names of cocos2d-x 2.x. Tutorials mix them freely with the newer ones, so both work here.

local enumerate = require("moonlens.enumerate")

-- CCNode is cc.Node, CCMoveTo is cc.MoveTo, and so on.
for name, member in pairs(cc) do
    if type(member) == "table" and rawget(member, ".isclass") then
        _G["CC" .. name] = member
    end
end

CCObject = cc.Ref
CCLuaLoadChunksFromZIP = cc.LuaLoadChunksFromZIP

ccp, CCPoint, CCPointMake = cc.p, cc.p, cc.p
CCSize, CCSizeMake = cc.size, cc.size
CCRect, CCRectMake = cc.rect, cc.rect
ccc3, ccc4, ccc4f = cc.c3b, cc.c4b, cc.c4f
cc.c3, cc.c4 = cc.c3b, cc.c4b

ccpAdd, ccpSub, ccpMult, ccpMidpoint = cc.pAdd, cc.pSub, cc.pMul, cc.pMidpoint
ccpDot, ccpCross, ccpLength, ccpDistance = cc.pDot, cc.pCross, cc.pGetLength, cc.pGetDistance
ccpNormalize, ccpForAngle, ccpToAngle = cc.pNormalize, cc.pForAngle, cc.pToAngleSelf
ccpLerp, ccpRotateByAngle = cc.pLerp, cc.pRotateByAngle

enumerate(_G, "kCCTextAlignment", "Left Center Right")
enumerate(_G, "kCCVerticalTextAlignment", "Top Center Bottom")
enumerate(_G, "kCCProgressTimerType", "Radial Bar")

for name, number in pairs(gl) do
    _G["GL_" .. name] = number
end

---@param text any
function CCLuaLog(text)
    print(text)
end

-- Old method names. The engine answers to the rest of them itself.
cc.Application.sharedApplication = cc.Application.getInstance
cc.Director.sharedDirector = cc.Director.getInstance
cc.UserDefault.sharedUserDefault = cc.UserDefault.getInstance
cc.Node.boundingBox = cc.Node.getBoundingBox
cc.Node.getZOrder, cc.Node.setZOrder = cc.Node.getLocalZOrder, cc.Node.setLocalZOrder
cc.Node.removeFromParentAndCleanup = cc.Node.removeFromParent
cc.Node.removeAllChildrenWithCleanup = cc.Node.removeAllChildren
