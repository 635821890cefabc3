local scene = display.newScene()

local menu = ccui.Layout:create()
menu:setLayoutType(ccui.LayoutType.VERTICAL)
menu:setContentSize(400, 400)
menu:setBackGroundImageScale9Enabled(true)
menu:setBackGroundImage("panel.png")
menu:move(280, 120):addTo(scene)

local function addButton(title)
    local button = ccui.Button:create("button.png", "button-pressed.png")
    button:setTitleText(title)
    button:setTitleFontSize(28)
    button:setPosition(200, 200)
    menu:addChild(button)
    return button
end

addButton("Play")
addButton("Options")
addButton("Quit")

return scene
