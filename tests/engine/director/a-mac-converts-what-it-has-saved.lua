-- run: --dialect quick3
-- run: --dialect cocos3
-- As CCUserDefault-apple.mm has it, which keeps numbers and booleans as such.
local saved = cc.UserDefault:getInstance()
saved:setIntegerForKey("one", 1):setIntegerForKey("zero", 0):setBoolForKey("flag", true)
assert(saved:getBoolForKey("one") and not saved:getBoolForKey("zero", true))
assert(saved:getIntegerForKey("flag") == 1)
