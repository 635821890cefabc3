-- run: --dialect quick2
-- run: --dialect quick3
-- run: --dialect cocos3
local isQuick2, isStock = cc.ScriptEventDispatcher ~= nil, cc.exports ~= nil
assert((TouchGroup ~= nil) == isQuick2)
assert((ScriptHandlerMgr ~= nil) == not isQuick2)
assert((cc.Director.restart ~= nil) == isStock and (cc.Terrain ~= nil) == isStock)
