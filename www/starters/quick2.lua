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

local hero = Hero.new("Luna")
local greeting = hero:greet() -- hero, then Hero, then Actor
print(greeting)

local MainScene = class("MainScene", function()
    return display.newScene("MainScene")
end)

function MainScene:ctor()
    local x, y = display.cx, display.cy
    display.newSprite("background.png", x, y):addTo(self)
    self.sprite = display.newSprite("hero.png", x, y):addTo(self)
    self.sprite:setScale(1.5)

    self.label = ui.newTTFLabel({ text = greeting, size = 52 })
    self.label:align(display.CENTER, x, y + 160):addTo(self)

    local item = ui.newImageMenuItem({
        image = "button.png",
        imageSelected = "button-pressed.png",
        listener = handler(self, self.addCoin),
        x = x,
        y = y - 170,
    })
    local title = ui.newTTFLabel({ text = "Add a coin", size = 26 })
    title:align(display.CENTER, 90, 32):addTo(item)
    self:addChild(ui.newMenu({ item }))
end

function MainScene:addCoin()
    -- The first time, this reads Actor's field and writes hero's own.
    hero.coins = hero.coins + 1
    self.label:setString("Coins: " .. hero.coins)
    print("coins", hero.coins)

    local up = CCMoveBy:create(0.12, ccp(0, hero.jumpHeight))
    self.sprite:runAction(transition.sequence({ up, up:reverse() }))
end

return MainScene
