assert(CCNode == cc.Node and CCMoveTo == cc.MoveTo and ccp(1, 2).y == 2 and ccc3(1, 2, 3).b == 3)
assert(CCDirector:sharedDirector() == cc.Director:getInstance())
assert(GL_SRC_ALPHA == 0x302 and GL_ONE == 1)

local label = CCLabelTTF:create("old", "Arial", 20)
label:setZOrder(4)
assert(label:getLocalZOrder() == 4 and label:boundingBox().width > 0)
