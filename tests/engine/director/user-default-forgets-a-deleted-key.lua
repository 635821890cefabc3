-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local saved = cc.UserDefault:getInstance()
saved:setFloatForKey("speed", 1.25)
print(saved:getFloatForKey("speed")) -- prints: 1.25
print(cc.UserDefault:isXMLFileExist()) -- prints: true
cc.UserDefault:destroyInstance()
saved = cc.UserDefault:getInstance()
print(saved:getFloatForKey("speed", 9)) -- prints: 1.25
saved:deleteValueForKey("speed")
print(saved:getFloatForKey("speed", 9), saved:getFloatForKey("speed")) -- prints: 9 0
