-- run: --dialect quick3 --frames 2
local scene = cc.Scene:create()
scene:runAction(cc.FlipX3D:create(1)) -- warns: cc.FlipX3D runs on a node that is no cc.NodeGrid
-- warns: grid effects take their time but are not drawn
return scene
