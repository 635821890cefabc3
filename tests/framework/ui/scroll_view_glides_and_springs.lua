-- run: --frames 120 --tap 150,150@2 --drag 150,290,170,140@5 --drag 150,110,150,210@60
local view = cc.ui.UIScrollView.new({
    viewRect = cc.rect(100, 100, 200, 200),
    direction = cc.ui.UIScrollView.DIRECTION_VERTICAL,
})
local content = display.newNode():size(200, 1000):pos(100, 100)

local last
view:addScrollNode(content):onScroll(function(event)
    if event.name ~= last and event.name ~= "moved" then
        print(event.name, content:getPositionX(), checkint(content:getPositionY()))
    end
    last = event.name
end)
local scene = display.newScene():add(view)
scene:performWithDelay(function()
    view:scrollTo(100, 50)
end, 0.9)
scene:performWithDelay(function()
    print("glided to", checkint(content:getPositionY()))
end, 0.8)
display.replaceScene(scene)

-- prints: began 100 100
-- prints: clicked 100 100
-- prints: began 100 100
-- prints: ended 100 -50
-- prints: glided to -140
-- prints: began 100 50
-- prints: ended 100 150
-- prints: scrollEnd 100 100
