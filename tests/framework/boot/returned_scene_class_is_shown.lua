local MainScene = class("MainScene", function()
    return display.newScene("MainScene")
end)

function MainScene:onEnter()
    print("entered", self.name) -- prints: entered MainScene
end

return MainScene
