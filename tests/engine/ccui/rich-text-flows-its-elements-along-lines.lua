-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

local white = cc.c3b(255, 255, 255)
local text = ccui.RichText:create():ignoreContentAdaptWithSize(false):setContentSize(150, 10)
local coin, box = ccui.RichElementImage:create(0, white, 255, "coin.png"), tools.panel(60, 20)
text:pushBackElement(coin):pushBackElement(ccui.RichElementCustomNode:create(0, white, 100, box))
-- prints: (150,64) 0 255 64 0
print(
    show(
        text:formatText():getContentSize(),
        text:getChildrenCount(),
        box:getOpacity(),
        box:getPosition()
    )
)

coin:setWidth(100):setHeight(30):setUrl(""):setColor(cc.c3b(255, 0, 0))
text:setVerticalSpace(5):setHorizontalAlignment(2)
-- prints: 2 (150,55) 90 0
print(show(text:getHorizontalAlignment(), text:formatText():getContentSize(), box:getPosition()))

-- An empty line is as high as the default font.
text:insertElement(ccui.RichElementNewLine:create(0, white, 255), 0)
-- prints: (150,72) true false
print(show(text:formatText():getContentSize(), coin:equalType(1), coin:equalType(0)))
-- prints: (150,20)
print(show(text:removeElement(0):removeElement(coin):formatText():getContentSize()))

-- With no width, it takes the size of what it holds, and only then does the opacity count.
-- prints: (60,20) 100
print(show(text:ignoreContentAdaptWithSize(true):formatText():getContentSize(), box:getOpacity()))
