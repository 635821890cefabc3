-- From the C++ of quick-cocos2d-x 3.3. In 3.17.2, no script can give hitTest its arguments.
-- run: --dialect quick3
local window, inside = ccui.Layout:create(), ccui.Layout:create()
window:setContentSize(cc.size(100, 100))
window:setClippingEnabled(true)
window:addChild(inside)
inside:setContentSize(cc.size(200, 50))
assert(inside:hitTest(cc.p(50, 20)) and inside:hitTest(cc.p(150, 20)))
assert(not inside:hitTest(cc.p(50, 70)))
