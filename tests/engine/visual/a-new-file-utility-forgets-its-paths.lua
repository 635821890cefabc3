-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local files = cc.FileUtils:getInstance()
files:addSearchPath("extra")
cc.FileUtils:destroyInstance()
assert(#cc.FileUtils:getInstance():getSearchPaths() == 1)
