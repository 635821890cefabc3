local HelloWorld = require("HelloWorld")

-- The function is the class's factory. It runs first, and ctor gets what it returns.
local MainScene = class("MainScene", function()
    print("1. the factory asks the engine for a scene")
    return display.newScene("MainScene")
end)

function MainScene:ctor()
    -- The count is 1 already: the engine made this object, and its pool holds it.
    print("2. ctor runs on", tolua.type(self), self:getReferenceCount())

    display.newSprite("background.png", display.cx, display.cy):addTo(self)
    display.newScale9Sprite("panel.png", 250, 320, cc.size(400, 460)):addTo(self)
    display.newTTFLabel({ text = "MainScene.new()", size = 36, x = 250, y = 490 }):addTo(self)
    display.newSprite("hero.png", 250, 350):scale(1.5):addTo(self)

    local steps = "factory, then ctor"
    display.newTTFLabel({ text = steps, size = 28, x = 250, y = 190 }):addTo(self)

    self:addChild(HelloWorld.create())
end

function MainScene:onEnter()
    print("5. the scene enters")
end

return MainScene
