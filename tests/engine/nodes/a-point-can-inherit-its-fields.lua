-- run: --dialect cocos3
-- with: tests/fixtures/widgets
-- Confirmed on cocos2d-x 3.17.2.
local tools = require("tools")
local show = tools.show

local node = cc.Node:create()
local Vector = { x = 0, y = 7 }
Vector.__index = Vector
print(node:setPosition(setmetatable({ x = 3 }, Vector)):getPosition())

local function computed(fields)
    return setmetatable({}, {
        __index = function(_, key)
            return fields[key]
        end,
    })
end
print(show(node:setContentSize(computed(cc.size(20, 30))):getContentSize()))
print(show(node:setColor(computed(cc.c3b(1, 2, 3))):getColor()))
print(show(cc.Sprite:create("hero.png", computed(cc.rect(1, 2, 3, 4))):getTextureRect()))

local corners = { computed(cc.p(0, 0)), computed(cc.p(0, 10)), computed(cc.p(10, 0)) }
print(show(cc.PhysicsShapePolygon:create(corners):getArea()))

local strict = setmetatable({ x = 1 }, {
    __index = function(_, key)
        error("no " .. key, 0)
    end,
})
print(pcall(node.setAnchorPoint, node, strict))

-- prints: 3 7
-- prints: (20,30)
-- prints: (1,2,3)
-- prints: (1,2,3,4)
-- prints: 50
-- prints: false no y
