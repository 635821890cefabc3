-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --tap 50,50@3 --tap 130,50@6 --tap 50,250@9
-- prints: 50 50
local scene = display.newScene()
local function panelWithButton(y)
    local panel = ccui.Layout:create():setContentSize(100, 100):move(0, y):addTo(scene)
    local button = ccui.Button:create("button.png"):move(90, 50):addTo(panel)
    button:addClickEventListener(function()
        local point = button:getTouchEndPosition()
        print(math.round(point.x), math.round(point.y))
    end)
    return panel
end

panelWithButton(0):setClippingEnabled(true)
panelWithButton(200):setEnabled(false)
return scene
