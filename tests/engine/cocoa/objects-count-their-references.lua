-- run: --dialect quick2 --frames 4
local scene, node = CCScene:create(), CCNode:create()
print(node:isSingleReference()) -- prints: true
scene:addChild(node)
print(node:isSingleReference()) -- prints: false

node:setContentSize(CCSize(5, 5))
node:setCascadeBoundingBox(CCRect(0, 0, 50, 50))
node:resetCascadeBoundingBox()
print(node:getCascadeBoundingBox().size.width) -- prints: 5

node:retain()
node:autorelease()
tolua.getcfunction(node, "removeSelf")(node)
print(node:retainCount(), scene:getChildrenCount()) -- prints: 2 0
assert(CCEGLView:sharedOpenGLView() == CCDirector:sharedDirector():getOpenGLView())

scene:performWithDelay(function()
    print(tolua.isnull(node)) -- prints: true
end, 0)
return scene
