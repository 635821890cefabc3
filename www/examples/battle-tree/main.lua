local Bracket = require("Bracket")
local Match = require("Match")

local COUNTS = { 32, 20, 16, 11, 8, 5 }

local BattleScene = class("BattleScene", function()
    return display.newScene("BattleScene")
end)

function BattleScene:ctor()
    display.newSprite("background.png", display.cx, display.cy):opacity(110):addTo(self)
    self.title = display.newTTFLabel({ text = "", size = 30, x = display.cx, y = 600 }):addTo(self)

    self:addButton("Play a round", 105, function()
        self:play(self.final:findReady({}))
    end)
    self:addButton("Player count", 40, function()
        self:start(self.choice % #COUNTS + 1)
    end)
    self:start(1)
end

function BattleScene:addButton(text, y, onClick)
    local images = { normal = "button.png", pressed = "button-pressed.png" }
    local button = cc.ui.UIPushButton.new(images, { scale9 = true }):setButtonSize(200, 54)
    button:setButtonLabel(cc.ui.UILabel.new({ text = text, size = 24 }))
    button:onButtonClicked(onClick):pos(display.cx, y):addTo(self, 1)
end

function BattleScene:start(choice)
    local players = {}
    for number = 1, COUNTS[choice] do
        players[number] = { name = string.format("No. %d", number), skill = math.random(50, 100) }
    end
    self.choice, self.final = choice, Match.build(players)
    self.title:setString(string.format("%d players", #players))
    self:redraw()
end

function BattleScene:play(matches)
    for _, match in ipairs(matches) do
        match:play()
    end
    if #matches > 0 and self.final.winner then
        self.title:setString(string.format("%s wins!", self.final.winner.name))
        print("champion", self.final.winner.name)
    end
    self:redraw()
end

function BattleScene:redraw()
    if self.bracket then
        self.bracket:removeSelf()
    end
    self.bracket = Bracket.new(self.final, function(match)
        self:play({ match })
    end):addTo(self)
end

return BattleScene
