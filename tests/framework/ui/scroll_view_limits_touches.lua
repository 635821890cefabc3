-- run: --frames 40 --tap 150,400@2 --drag 150,250,150,50@5 --drag 280,110,280,290@20
local view = cc.ui.UIScrollView.new({ viewRect = cc.rect(100, 100, 200, 200) }):setBounceable(false)
local content = display.newNode():size(200, 1000):pos(100, 80)
for _, y in ipairs({ 170, 320 }) do
    cc.ui.UIPushButton.new("coin.png"):pos(50, y):addTo(content):onButtonPressed(function()
        print("pressed", y) -- prints: pressed 170
    end)
end

view:addScrollNode(content):onScroll(function(event)
    if event.name == "ended" then
        print("stopped at", content:getPosition()) -- prints: stopped at 100 100
    end
end)
display.replaceScene(display.newScene():add(view))
