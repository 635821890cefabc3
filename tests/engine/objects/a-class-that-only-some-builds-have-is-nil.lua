-- run: --dialect cocos3
local canvas = cc.NVGDrawNode and cc.NVGDrawNode:create() or cc.DrawNode:create()
assert(tolua.type(canvas) == "cc.DrawNode")
assert(not ccexp.VideoPlayer and not cc.Controller and not cc.Physics3DWorld)

-- warns: ccexp.WebView is not supported in Moonlens
-- missing: ccexp.WebView
ccexp.WebView:create() -- error: attempt to index field 'WebView'
