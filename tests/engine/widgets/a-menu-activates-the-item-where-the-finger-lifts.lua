-- run: --frames 20 --tap 480,350@2 --drag 480,350,480,290@4 --tap 480,220@17
local function item(tag)
    local images = { cc.Node:create():setContentSize(100, 50), cc.Node:create() }
    local made = cc.MenuItemSprite:create(unpack(images)):setTag(tag)
    made:registerScriptTapHandler(function(heardTag, sender)
        assert(sender == made and images[1]:isVisible() and not made:isSelected())
        print("tapped", heardTag)
    end)
    return made
end

local upper, lower, disabled = item(1), item(2), item(3):setEnabled(false)
local menu = cc.Menu:create(upper, lower)
menu:alignItemsVertically()
menu:addChild(disabled:setPosition(0, -100))
print(menu:getPosition()) -- prints: 480 320
print(upper:getPosition()) -- prints: 0 27.5
assert(not pcall(menu.addChild, menu, cc.Node:create()))
cc.Director:getInstance():runWithScene(cc.Scene:create():addChild(menu))
-- prints: tapped 1
-- prints: tapped 2
