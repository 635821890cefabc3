-- run: --dialect cocos3 --frames 1
gl.uniform1f(gl.getUniformLocation(1, "u_time"), 0.5)
print(tolua.type(gl.glNodeCreate())) -- prints: cc.GLNode
cc.Node:create():draw() -- warns: cc.Node:draw has no effect here
gl.createBuffer() -- error: gl.createBuffer is not supported in Moonlens
-- missing: gl.createBuffer
