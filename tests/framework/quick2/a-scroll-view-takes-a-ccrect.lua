-- run: --dialect quick2
local view = cc.ui.UIScrollView.new({ viewRect = CCRect(1, 2, 50, 60) })
view:addScrollNode(display.newSprite("hero.png"))
print(view:getViewRect().y, view:getViewRect().width) -- prints: 2 50
