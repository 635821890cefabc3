local list = ccui.ListView:create():setLocalZOrder(7)
list:pushBackCustomItem(ccui.Layout:create():setName("second"))
list:insertCustomItem(ccui.Layout:create():setName("first"), 0)

local copy = list:clone()
print(copy:getLocalZOrder()) -- prints: 7
print(copy:getItem(0):getName(), copy:getItem(1):getName()) -- prints: first second
