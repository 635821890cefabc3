-- run: --dialect quick2 --frames 5 --tap 300,200@2
local scene = display.newScene()
local box = ui.newEditBox({
    image = "panel.png",
    size = CCSize(200, 40),
    x = 300,
    y = 200,
    listener = function(event)
        print(event) -- prints: began
    end,
})
box:setReturnType(kKeyboardReturnTypeSend)
box:setText("Luna") -- shows: Luna
return scene:add(box)
