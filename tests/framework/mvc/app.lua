package.preload["game.views.Badge"] = function()
    return {
        new = function(text)
            return display.newTTFLabel({ text = text })
        end,
    }
end
package.preload["game.scenes.Level"] = function()
    local Level = class("Level", function()
        return display.newScene()
    end)
    function Level:ctor(number)
        self:addChild(app:createView("Badge", "level " .. number)) -- shows: level 4
    end
    return Level
end

local game = class("Game", cc.mvc.AppBase).new("demo", "game")
assert(app == game and game.name == "demo")
game:addEventListener(game.APP_ENTER_BACKGROUND_EVENT, function()
    print("in the background") -- prints: in the background
end)
cc.Director
    :getInstance()
    :getEventDispatcher()
    :dispatchEvent(cc.EventCustom:new("APP_ENTER_BACKGROUND_EVENT"))
game:enterScene("Level", { 4 })
