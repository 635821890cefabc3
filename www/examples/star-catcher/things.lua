local Thing = class("Thing", function(image)
    return display.newSprite(image)
end)

Thing.speed = 240

function Thing:ctor()
    self:pos(math.random(50, display.width - 50), display.top + 50)
end

function Thing:fall(seconds)
    self:setPositionY(self:getPositionY() - self.speed * seconds)
    self:setRotation(self:getRotation() + 60 * seconds)
end

function Thing:touches(player)
    return cc.pGetDistance(cc.p(self:getPosition()), cc.p(player:getPosition())) < 70
end

-- These are native classes, so each takes a copy of Thing as it is by this line.
local Star, Heart, Enemy = class("Star", Thing), class("Heart", Thing), class("Enemy", Thing)

Enemy.speed = 320

function Star:onCaught(game)
    game:addScore(1)
end

function Heart:onCaught(game)
    game:addLives(1)
end

function Enemy:onCaught(game)
    game:addLives(-1)
    game.player:runAction(cc.Sequence:create(cc.FadeTo:create(0.1, 60), cc.FadeIn:create(0.4)))
end

local things = {}

function things.random()
    local roll = math.random(100)
    if roll <= 58 then
        return Star.new("star.png")
    elseif roll <= 62 then
        return Heart.new("heart.png")
    end
    return Enemy.new("enemy.png"):scale(0.8)
end

return things
