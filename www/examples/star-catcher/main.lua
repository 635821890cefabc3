local Player = require("Player")
local things = require("things")

local LIVES, BEST_KEY = 3, "best"

local GameScene = class("GameScene", function()
    return display.newScene("GameScene")
end)

function GameScene:ctor()
    display.newSprite("background.png", display.cx, display.cy):addTo(self)
    self.sky = display.newNode():addTo(self)
    self.player = Player.new():addTo(self)
    self.hearts = display.newNode():pos(display.right - 45, 595):addTo(self)
    self.scoreLabel = cc.ui.UILabel.new({ text = "", size = 44, x = 30, y = 595 }):addTo(self)

    cc(self):addComponent("components.behavior.StateMachine"):exportMethods()
    self:setupState({
        initial = "title",
        events = {
            { name = "play", from = { "title", "over" }, to = "playing" },
            { name = "lose", from = "playing", to = "over" },
        },
        callbacks = {
            onentertitle = handler(self, self.showTitle),
            onenterplaying = handler(self, self.startGame),
            onenterover = handler(self, self.endGame),
        },
    })

    self:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, handler(self, self.update))
    self:scheduleUpdate()
end

function GameScene:showDialog(heading, note)
    local dialog = display.newNode():center():addTo(self)
    display.newScale9Sprite("panel.png", 0, 30, cc.size(560, 320)):addTo(dialog)
    display.newTTFLabel({ text = heading, size = 56, x = 0, y = 120 }):addTo(dialog)
    display.newTTFLabel({ text = note, size = 28, x = 0, y = 45 }):addTo(dialog)

    local images = { normal = "button.png", pressed = "button-pressed.png" }
    local button = cc.ui.UIPushButton.new(images):pos(0, -55):addTo(dialog)
    button:setButtonLabel(cc.ui.UILabel.new({ text = "Play", size = 32 }))
    button:onButtonClicked(function()
        self:doEvent("play")
    end)
    self.dialog = dialog
end

function GameScene:showTitle()
    self:showDialog("Star catcher", "Drag, or use the arrow keys")
end

function GameScene:startGame()
    self.dialog:removeSelf()
    self.score, self.lives, self.untilNext = 0, 0, 0
    self:addScore(0)
    self:addLives(LIVES)
end

function GameScene:endGame()
    self.sky:removeAllChildren()
    local saved = cc.UserDefault:getInstance()
    local best = math.max(self.score, saved:getIntegerForKey(BEST_KEY, 0))
    saved:setIntegerForKey(BEST_KEY, best)

    print("game over", self.score)
    self:showDialog("Game over", string.format("Score: %d    Best: %d", self.score, best))
end

function GameScene:addScore(points)
    self.score = self.score + points
    self.scoreLabel:setString(self.score)
end

function GameScene:addLives(change)
    self.lives = math.min(self.lives + change, LIVES)
    self.hearts:removeAllChildren()
    for index = 1, self.lives do
        display.newSprite("heart.png", (1 - index) * 56, 0):scale(0.75):addTo(self.hearts)
    end
end

function GameScene:update(seconds)
    if not self:isState("playing") then
        return
    end

    local pace = 1 + self.score / 25
    self.untilNext = self.untilNext - seconds * pace
    if self.untilNext <= 0 then
        self.untilNext = 0.55
        self.sky:addChild(things.random())
    end

    -- getChildren gives a copy of the list, so removing a child here is safe.
    for _, thing in ipairs(self.sky:getChildren()) do
        thing:fall(seconds * pace)
        if thing:touches(self.player) then
            thing:onCaught(self)
            thing:removeSelf()
        elseif thing:getPositionY() < -50 then
            thing:removeSelf()
        end
    end

    if self.lives <= 0 then
        self:doEvent("lose")
    end
end

return GameScene
