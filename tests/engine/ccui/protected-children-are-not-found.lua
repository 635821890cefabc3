-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local node = cc.ProtectedNode:create()
local hidden, plain = cc.Node:create():setName("hidden"), cc.Node:create():setName("plain")
node:addProtectedChild(hidden, 1, 7):addProtectedChild(cc.Node:create(), 0, 8):addChild(plain, 0, 9)
-- prints: 1 1 nil nil
print(
    show(
        node:getChildrenCount(),
        #node:getChildren(),
        node:getChildByName("hidden"),
        node:getChildByTag(7)
    )
)
node:removeAllChildren():reorderProtectedChild(hidden, 5):sortAllProtectedChildren()
-- prints: true true 5
print(node:getProtectedChildByTag(7) == hidden, hidden:getParent() == node, hidden:getLocalZOrder())
-- prints: nil nil
print(show(node:removeProtectedChildByTag(8):getProtectedChildByTag(8), plain:getParent()))
print(show(node:removeProtectedChild(hidden) and hidden:getParent())) -- prints: nil
-- prints: nil
print(show(node:addProtectedChild(hidden):removeAllProtectedChildren() and hidden:getParent()))

local view = ccui.ScrollView:create()
view:addChild(plain):addChild(hidden):addChild(cc.Node:create(), 0, 3)
-- prints: 3 true
print(view:getChildrenCount(), view:getProtectedChildByTag(1) == view:getInnerContainer())
-- prints: 0
print(view:removeChild(plain):removeChildByName("hidden"):removeChildByTag(3):getChildrenCount())
