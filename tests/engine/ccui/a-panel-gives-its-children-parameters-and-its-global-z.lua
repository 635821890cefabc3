-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local box, image = ccui.HBox:create(), ccui.ImageView:create("coin.png"):setGlobalZOrder(9)
-- prints: true 2 ccui.Layout
print(box:initWithSize(cc.size(300, 100)), box:getLayoutType(), tolua.type(box:clone()))
box:addChild(image)
-- prints: ccui.LinearLayoutParameter 0 0
print(
    show(
        image:getLayoutParameter(),
        image:getLayoutParameter():getGravity(),
        image:getGlobalZOrder()
    )
)
box:setGlobalZOrder(2):setLayoutType(ccui.LayoutType.RELATIVE)
-- prints: ccui.RelativeLayoutParameter 2 2
print(
    show(
        image:getLayoutParameter(),
        image:getGlobalZOrder(),
        image:getVirtualRenderer():getGlobalZOrder()
    )
)

-- A child whose neighbour is not there goes to the corner.
local wish =
    image:getLayoutParameter():setAlign(10):setRelativeName("me"):setRelativeToWidgetName("nobody")
wish:setMargin({ left = 1, top = 2, right = 3, bottom = 4 })
box:requestDoLayout():forceDoLayout()
print(show(image:getPosition())) -- prints: 1 4

local copy, blank, plain = wish:clone(), wish:createCloneInstance(), ccui.LayoutParameter:create()
-- prints: 10 me nobody 0
print(
    show(copy:getAlign(), copy:getRelativeName(), copy:getRelativeToWidgetName(), blank:getAlign())
)
-- prints: 2 0 (1,2,3,4)
print(show(blank:getLayoutType(), plain:copyProperties(wish):getLayoutType(), plain:getMargin()))
