-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")

tools.stage(function(scene, wait)
    local list = ccui.ListView:create():setContentSize(100, 50):addTo(scene)
    local function report()
        list:requestDoLayout()
        wait()
        print(#list:getItems(), list:getChildrenCount(), list:getInnerContainerSize().height)
    end
    local first, second = tools.panel(100, 40), tools.panel(100, 40)
    list:pushBackCustomItem(first):addChild(second):addChild(tools.panel(100, 40))
    print(first:getReferenceCount())
    report()

    first:removeFromParent()
    report()
    print(tolua.isnull(first), list:getIndex(second))
    list:removeItem(0)
    report()
    print(tolua.isnull(first))

    list:getInnerContainer():addChild(tools.panel(100, 40))
    report()
    list:getInnerContainer():removeAllChildren()
    report()
    list:removeAllItems()
    report()
    print(tolua.isnull(second))
end)

-- prints: 3
-- prints: 3 3 120
-- prints: 3 2 120
-- prints: false 1
-- prints: 2 2 80
-- prints: true
-- prints: 2 3 80
-- prints: 2 0 80
-- prints: 0 0 50
-- prints: true
