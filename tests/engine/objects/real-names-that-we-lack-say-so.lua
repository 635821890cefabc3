local function complaint(...)
    return select(2, pcall(...))
end

local node = cc.Node:create()
print(complaint(cc.Sprite3D.create, cc.Sprite3D)) -- prints: cc.Sprite3D:create is not supported in Moonlens
print(complaint(node.setOnEnterCallback, node)) -- prints: cc.Node:setOnEnterCallback is not supported in Moonlens
print(complaint(cc.Sprite3D.create, cc.Sprite3D)) -- prints: cc.Sprite3D:create is not supported in Moonlens
assert(cc.PhysicBody == nil and node.setPhysicBody == nil)
