local pieces = require("pieces")

local BALLS = 6
local CUPS = { 5, 10, 25, 0, 50, 0, 25, 10, 5 }

local Game = class("Game", function()
    return cc.Scene:createWithPhysics()
end)

function Game:ctor()
    self:getPhysicsWorld():setGravity(cc.p(0, -700))
    self.score, self.dropped, self.landed = 0, 0, 0
    display.newSprite("background.png", display.cx, display.cy):addTo(self)
    self.label = cc.Label:createWithSystemFont("Tap to drop a moon", "Arial", 30)
    self.label:move(display.cx, 600):addTo(self)
    self:buildBoard()

    local touches = cc.EventListenerTouchOneByOne:create()
    touches:registerScriptHandler(handler(self, self.onTouch), cc.Handler.EVENT_TOUCH_BEGAN)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(touches, self)

    local contacts = cc.EventListenerPhysicsContact:create()
    local onContact = handler(self, self.onContact)
    contacts:registerScriptHandler(onContact, cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(contacts, self)
end

function Game:buildBoard()
    pieces.Walls:create(cc.size(display.width, 2000)):move(display.center):addTo(self)
    for row = 0, 5 do
        for x = 80 + row % 2 * 40, 880, 80 do
            pieces.Peg:create():move(x, 480 - row * 68):addTo(self)
        end
    end
    local width = display.width / #CUPS
    for index, points in ipairs(CUPS) do
        pieces.Cup:create(width, points):move((index - 0.5) * width, 36):addTo(self)
    end
end

function Game:onTouch(touch)
    if self.dropped < BALLS then
        self.dropped = self.dropped + 1
        local x = cc.clampf(touch:getLocation().x, 30, display.width - 30)
        local ball = pieces.Ball:create():move(x, 550):addTo(self)
        -- Without a nudge, it could come to rest on the very top of a peg.
        ball:getPhysicsBody():setVelocity(cc.p(x < display.cx and 12 or -12, 0))
        self:addPoints(0)
    elseif self.landed == BALLS then
        display.runScene(Game:create())
    end
    return true
end

function Game:onContact(contact)
    local ball = contact:getShapeA():getBody():getNode()
    local other = contact:getShapeB():getBody():getNode()
    -- The engine gives the two in either order.
    if other.class == pieces.Ball then
        ball, other = other, ball
    end
    other:onHit(self, ball)
    -- Without this, the ball would fall through the peg.
    return true
end

function Game:addPoints(points)
    self.score = self.score + points
    self.label:setString(string.format("Score: %d    Moons: %d", self.score, BALLS - self.dropped))
end

function Game:land(points)
    self.landed = self.landed + 1
    self:addPoints(points)
    if self.landed == BALLS then
        self.label:setString(string.format("You scored %d. Tap to play again.", self.score))
        print("final score", self.score)
    end
end

return Game
