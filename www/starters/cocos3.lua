-- Edit anything, and the scene runs again. To watch Lua find
-- a method, press "Next lookup" and then "Step".
local Actor = class("Actor")
Actor.coins = 0

function Actor:ctor(name)
    self.name = name
end

function Actor:greet()
    return "Hello, I am " .. self.name
end

local Hero = class("Hero", Actor)
Hero.jumpHeight = 40

local hero = Hero:create("Luna")
local greeting = hero:greet() -- hero, then Hero, then Actor
print(greeting)

local MainScene = class("MainScene", cc.Scene)

function MainScene:ctor()
    local x, y = display.cx, display.cy
    display.newSprite("background.png", x, y):addTo(self)
    self.sprite = display.newSprite("hero.png", x, y):addTo(self)
    self.sprite:setScale(1.5)

    self.label = cc.Label:createWithSystemFont(greeting, "Arial", 52)
    self.label:move(x, y + 160):addTo(self)

    local button = ccui.Button:create("button.png", "button-pressed.png")
    button:setScale9Enabled(true)
    button:setContentSize(280, 80)
    button:setTitleText("Add a coin")
    button:setTitleFontSize(32)
    button:addClickEventListener(handler(self, self.addCoin))
    button:move(x, y - 170):addTo(self)
end

function MainScene:addCoin()
    -- The first time, this reads Actor's field and writes hero's own.
    hero.coins = hero.coins + 1
    self.label:setString("Coins: " .. hero.coins)
    print("coins", hero.coins)

    local up = cc.MoveBy:create(0.12, cc.p(0, hero.jumpHeight))
    self.sprite:runAction(cc.Sequence:create(up, up:reverse()))
end

return MainScene
