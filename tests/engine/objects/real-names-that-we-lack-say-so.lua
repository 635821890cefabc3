local function complaint(...)
    return select(2, pcall(...))
end

local node = cc.Node:create()
print(complaint(cc.PhysicsBody.createBox, cc.PhysicsBody)) -- prints: cc.PhysicsBody:createBox is not supported in Moonlens
print(complaint(node.setPhysicsBody, node)) -- prints: cc.Node:setPhysicsBody is not supported in Moonlens
print(complaint(cc.Sprite3D.create, cc.Sprite3D)) -- prints: cc.Sprite3D:create is not supported in Moonlens
assert(cc.PhysicBody == nil and node.setPhysicBody == nil)
