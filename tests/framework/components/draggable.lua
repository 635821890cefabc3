-- run: --frames 20 --drag 100,100,300,150@3
local scene = display.newScene()
local coin = display.newSprite("coin.png", 90, 90):addTo(scene)
cc(coin):addComponent("components.ui.DraggableProtocol"):exportMethods():setDraggableEnable(true)

scene:performWithDelay(function()
    print(checkint(coin:getPositionX()), checkint(coin:getPositionY())) -- prints: 290 140
end, 0.27)
display.replaceScene(scene)
