-- run: --dialect quick3 --frames 6 --tap 480,320@2
-- prints: in front
local menu = cc.Menu:create()
for _, name in ipairs({ "behind", "in front" }) do
    local item = cc.MenuItemImage:create("button.png", "button-pressed.png")
    item:registerScriptTapHandler(function()
        print(name)
    end)
    menu:addChild(item)
end
local scene = cc.Scene:create()
scene:addChild(menu)
return scene
