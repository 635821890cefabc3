local view, child = cc.ScrollView:create(cc.size(200, 100)), cc.Node:create()
view:setContentSize(cc.size(200, 400))
view:addChild(child)
assert(child:getParent() == view:getContainer() and view:getViewSize().height == 100)
print(view:getContentOffset().y, view:minContainerOffset().y) -- prints: 0 -300

view:registerScriptHandler(function(argument)
    print("scrolled", argument == "", view:getContentOffset().y)
end, 0)
view:setContentOffset(cc.p(0, 10))
view:setDelegate()
view:setContentOffset(cc.p(0, 50)) -- prints: scrolled true 50
view:setBounceable(false)
view:setContentOffset(cc.p(0, -500)) -- prints: scrolled true -300
