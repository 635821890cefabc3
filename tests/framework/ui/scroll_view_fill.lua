local coins = {}
for index = 1, 7 do
    coins[index] = display.newSprite("coin.png")
end

local view = cc.ui.UIScrollView.new({
    viewRect = cc.rect(0, 0, 232, 100),
    direction = cc.ui.UIScrollView.DIRECTION_VERTICAL,
})
view:fill(coins, { itemSize = cc.size(64, 64) })
view:resetPosition()

print(view:getScrollNode():getContentSize().height, view:getScrollNode():getPositionY()) -- prints: 232 -132
print(coins[1]:getPosition()) -- prints: 42 190
print(coins[5]:getPosition()) -- prints: 116 116
