local UILoadingBar = cc.ui.UILoadingBar
local viewRect = cc.rect(7, 7, 200, 20)

local cut = UILoadingBar.new({ image = "button.png", viewRect = viewRect, percent = 25 })
print(cut:getClippingRegion().x, cut:getClippingRegion().width) -- prints: 0 50
cut:setDirction(UILoadingBar.DIRECTION_RIGHT_TO_LEFT):setPercent(150)
print(cut:getClippingRegion().x, cut:getClippingRegion().width, cut:getPercent()) -- prints: -100 300 150

local shortened = UILoadingBar.new({
    image = "button.png",
    viewRect = viewRect,
    scale9 = true,
    capInsets = cc.rect(8, 8, 8, 8),
    direction = UILoadingBar.DIRECTION_RIGHT_TO_LEFT,
}):setPercent(40)
print(shortened.bar:getPositionX(), shortened.bar:getContentSize().width) -- prints: 120 80
