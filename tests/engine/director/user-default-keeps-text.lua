local saved = cc.UserDefault:getInstance()
assert(saved:getIntegerForKey("score") == 0 and saved:getIntegerForKey("score", 5) == 5)
assert(saved:getStringForKey("name") == "" and saved:getBoolForKey("music", true))

saved:setIntegerForKey("score", 12.7)
saved:setBoolForKey("music", false)
saved:setDoubleForKey("third", 1 / 3)
saved:setStringForKey("name", "7 龙")
saved:flush()
print(saved:getIntegerForKey("score", 5), saved:getBoolForKey("music", true)) -- prints: 12 false
print(saved:getDoubleForKey("third"), saved:getStringForKey("score")) -- prints: 0.33333333333333 12
print(saved:getStringForKey("name"), saved:getIntegerForKey("name")) -- prints: 7 龙 7

saved:setStringForKey("version", "1.2.3"):setStringForKey("far", "2e3")
print(saved:getIntegerForKey("version"), saved:getDoubleForKey("version")) -- prints: 1 1.2
print(saved:getIntegerForKey("far"), saved:getDoubleForKey("far")) -- prints: 2 2000
