-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect quick3
-- run: --dialect cocos3
local list = ccui.ListView:create()
for tag = 1, 3 do
    list:pushBackCustomItem(ccui.Layout:create():setTag(tag))
end
list:removeItem(1)
list:addChild(ccui.Layout:create():setTag(4))
assert(list:getItem(1):getTag() == 3 and list:getItem(2):getTag() == 4)
