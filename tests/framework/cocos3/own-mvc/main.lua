require("cocos.init")

local mvc = cc.load("mvc")
print(mvc.AppBase:sceneNamed("Menu")) -- prints: the game's own Menu
assert(mvc.ViewBase.showWithScene and require("packages/mvc/ViewBase") == mvc.ViewBase)
