-- run: --dialect quick2
local parent = display.newNode()
for tag = 1, 4 do
    display.newNode():addTo(parent, 0, tag)
end

local children = parent:getChildren()
children:objectAtIndex(1):removeFromParent()
assert(children:count() == 3 and children:objectAtIndex(1):getTag() == 3)
