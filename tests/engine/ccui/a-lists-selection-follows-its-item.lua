-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")

local list, listen, events = ccui.ListView:create(), tools.recorder()
for _ = 1, 4 do
    list:pushBackCustomItem(tools.panel(10, 10))
end
list:addEventListener(listen)
print(list:getCurSelectedIndex()) -- prints: -1
list:setCurSelectedIndex(2)
print(list:getCurSelectedIndex(), events()) -- prints: 2 [1]
local chosen = list:getItem(2)
-- prints: 3 3
print(list:insertCustomItem(tools.panel(10, 10), 0):getCurSelectedIndex(), list:getIndex(chosen))
-- prints: 2 2
print(list:removeItem(1):getCurSelectedIndex(), list:removeLastItem():getCurSelectedIndex())
-- prints: -1 0
print(list:removeLastItem():getCurSelectedIndex(), #list:removeAllItems():getItems())
