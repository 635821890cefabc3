-- run: --dialect cocos3
-- with: tests/fixtures/art
local node = cc.Node:create()
local both = cc.Spawn:createWithTwoActions(cc.MoveBy:create(1, cc.p(8, 0)), cc.DelayTime:create(2))
assert(both:getDuration() == 2)
local backwards = cc.ReverseTime:create(cc.MoveBy:create(1, cc.p(8, 0)))
backwards:startWithTarget(node)
backwards:update(0.25)
assert(node:getPositionX() == 6)

local menu = cc.Menu:createWithArray({ cc.MenuItemFont:create("a"), cc.MenuItemFont:create("b") })
assert(menu:getChildrenCount() == 2)
assert(#cc.MenuItemToggle:create(cc.MenuItem:create()):getSubItems() == 1)

local label = cc.Label:create("A", "block.ttf", 20)
assert(label:getTTFConfig().fontFilePath == "block.ttf" and label:getTexture() == nil)
