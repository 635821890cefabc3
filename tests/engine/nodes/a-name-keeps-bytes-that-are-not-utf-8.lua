-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 1
local GBK = "\211\162\208\219"
print(cc.Node:create():setName(GBK):getName() == GBK) -- prints: true
print(cc.EventCustom:new(GBK):getEventName() == GBK) -- prints: true
