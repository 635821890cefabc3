-- A shrunken view compares its content's size in the world with its own rectangle.
local content = display.newNode():size(100, 150)
local view = cc.ui.UIScrollView.new({ viewRect = cc.rect(0, 0, 100, 100), direction = 1 })
view:addScrollNode(content)
print(view:isSideShow(), view:scale(0.5):isSideShow()) -- prints: false true

-- A sliced bar that was once reversed stays where that put it.
local bar = cc.ui.UILoadingBar.new({
    image = "button.png",
    scale9 = true,
    capInsets = cc.rect(10, 10, 20, 20),
    viewRect = cc.rect(0, 0, 300, 40),
    percent = 40,
    direction = cc.ui.UILoadingBar.DIRECTION_RIGHT_TO_LEFT,
})
bar:setDirction(cc.ui.UILoadingBar.DIRECTION_LEFT_TO_RIGHT):setPercent(10)
print(bar.bar:getPositionX()) -- prints: 180

-- A drag shows the pages on both sides.
local pages = cc.ui.UIPageView.new({ viewRect = cc.rect(0, 0, 100, 100) })
for _ = 1, 3 do
    pages:addItem(pages:newItem())
end
pages:reload(2):scroll(10)
print(pages.pages_[1]:isVisible(), pages.pages_[3]:isVisible(), pages.pages_[3]:getPositionX())
-- prints: true true 110
