-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local menu = cc.Menu:create()
for _, file in ipairs({ "coin.png", "hero.png", "button.png" }) do
    menu:addChild(cc.MenuItemImage:create(file, file))
end
local function show()
    local places = {}
    for index, item in ipairs(menu:getChildren()) do
        places[index] = item:getPositionX() .. "," .. item:getPositionY()
    end
    print(table.concat(places, " "))
end

menu:alignItemsVerticallyWithPadding(10)
show() -- prints: 0,90 0,0 0,-90
menu:alignItemsHorizontally()
show() -- prints: -143,0 -58,0 85,0
menu:alignItemsInRows(2, 1)
show() -- prints: -95,-155 -95,-229 48,-256
print(menu:setEnabled(false):isEnabled()) -- prints: false

local first, second = cc.Layer:create(), cc.Layer:create()
local pages = cc.LayerMultiplex:create(first):addLayer(second)
first:runAction(cc.DelayTime:create(1))
print(pages:switchTo(1, false):getChildren()[1] == second, first:getNumberOfRunningActions()) -- prints: true 1
