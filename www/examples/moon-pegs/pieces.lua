-- Each kind of piece has a bit of its own, for the masks.
local BALL, PEG, CUP, WALL = 1, 2, 4, 8
local BOUNCY = cc.PhysicsMaterial(1, 0.7, 0.1)

local function attach(node, body, category, stoppedBy, reports)
    body:setDynamic(category == BALL)
    body:setCategoryBitmask(category)
    body:setCollisionBitmask(stoppedBy)
    body:setContactTestBitmask(reports)
    node:setPhysicsBody(body)
end

local Ball = class("Ball", cc.Sprite)

function Ball:ctor()
    self:setTexture("moon.png")
    -- A body is scaled with its node, so its radius is that of the picture.
    self:setScale(0.28)
    attach(self, cc.PhysicsBody:createCircle(60, BOUNCY), BALL, BALL + PEG + WALL, PEG + CUP)
end

local Peg = class("Peg", cc.Sprite)

function Peg:ctor()
    self:setTexture("ball.png")
    self:setScale(0.32)
    self:setColor(cc.c3b(110, 125, 200))
    attach(self, cc.PhysicsBody:createCircle(30, BOUNCY), PEG, BALL, BALL)
end

function Peg:onHit(game)
    if not self.isLit then
        self.isLit = true
        self:runAction(cc.TintTo:create(0.15, 255, 215, 90))
        game:addPoints(1)
    end
end

local Cup = class("Cup", cc.Node)

function Cup:ctor(width, points)
    self.points = points
    self.panel = ccui.Scale9Sprite:create("panel.png"):addTo(self)
    self.panel:setContentSize(width - 6, 64)
    cc.Label:createWithSystemFont(points, "Arial", 28):addTo(self)
    -- It stops nothing, and yet it reports the ball.
    attach(self, cc.PhysicsBody:createBox(cc.size(width, 20)), CUP, 0, BALL)
end

function Cup:onHit(game, ball)
    -- A ball can touch two cups at once, and only the first counts.
    if not ball.hasLanded then
        ball.hasLanded = true
        ball:runAction(cc.Sequence:create(cc.FadeOut:create(0.1), cc.RemoveSelf:create()))
        self.panel:runAction(cc.JumpBy:create(0.2, cc.p(0, 0), -10, 1))
        game:land(self.points)
    end
end

local Walls = class("Walls", cc.Node)

function Walls:ctor(size)
    attach(self, cc.PhysicsBody:createEdgeBox(size, BOUNCY, 4), WALL, BALL, 0)
end

return { Ball = Ball, Peg = Peg, Cup = Cup, Walls = Walls }
