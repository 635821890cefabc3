-- The constants that come with 3.x's physics classes.

-- They belong to the class itself, so that a world has them too.
local World = getmetatable(cc.PhysicsWorld)

for name, mask in pairs({ NONE = 0, SHAPE = 1, JOINT = 2, CONTACT = 4, ALL = 7 }) do
    rawset(World, "DEBUGDRAW_" .. name, mask)
end
