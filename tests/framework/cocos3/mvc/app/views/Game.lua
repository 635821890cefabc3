local Game = class("Game", (import(".Title")))

function Game:onCreate()
    ccui.Text:create("Playing", "Arial", 24):addTo(self)
end

return Game
