local menu, items = cc.Menu:create(), {}
for index = 1, 3 do
    items[index] = cc.MenuItem:create():setContentSize(40, 20)
    menu:addChild(items[index])
end

menu:alignItemsHorizontallyWithPadding(10)
print(items[1]:getPositionX(), items[3]:getPositionX()) -- prints: -50 50

-- Two rows are 45 high, which puts their top at 22. A row of two divides the stage in thirds.
menu:alignItemsInColumns(2, 1)
print(items[1]:getPosition()) -- prints: -160 12
print(items[3]:getPosition()) -- prints: 0 -13
assert(not pcall(menu.alignItemsInColumns, menu, 2, 2))
