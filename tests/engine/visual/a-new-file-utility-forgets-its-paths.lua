-- run: --dialect cocos3
local files = cc.FileUtils:getInstance()
files:addSearchPath("extra")
cc.FileUtils:destroyInstance()
assert(#cc.FileUtils:getInstance():getSearchPaths() == 1)
