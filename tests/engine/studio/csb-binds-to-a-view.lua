-- run: --dialect cocos3 --frames 8 --tap 100,100@3
-- with: tests/fixtures/studio
-- heavy
local csb = require("csb")

local play = {
    "Button",
    name = "play",
    file = "button.png",
    size = { 80, 40 },
    position = { 80, 80 },
    touchable = true,
    fontSize = 9,
}

local Menu = class("Menu", cc.load("mvc").ViewBase)
Menu.RESOURCE_FILENAME = csb.save("Menu.csb", { tree = { "Node", play } })
Menu.RESOURCE_BINDING =
    { play = { varname = "button", events = { { event = "touch", method = "onPlay" } } } }

function Menu:onPlay(event)
    print(event.name, event.target == self.button)
end

Menu:create(nil, "Menu"):showWithScene()
-- prints: began true
-- prints: ended true
