-- run: --dialect quick2
-- run: --dialect quick3
-- run: --dialect cocos3
local isQuick2, isStock = cc.EGLView ~= nil, cc.exports ~= nil
assert((TouchGroup ~= nil) == isQuick2)
assert((ScriptHandlerMgr ~= nil) == not isQuick2)
assert((cc.NVGDrawNode ~= nil) == not (isQuick2 or isStock))
assert((cc.Director.restart ~= nil) == isStock and (cc.NavMesh ~= nil) == isStock)
