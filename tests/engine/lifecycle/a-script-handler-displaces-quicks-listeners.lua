-- run: --frames 1
local scene = cc.Scene:create()
scene:addNodeEventListener(cc.NODE_EVENT, error)
scene:registerScriptHandler(print)
cc.Director:getInstance():runWithScene(scene)
-- prints: enter
-- prints: enterTransitionFinish
