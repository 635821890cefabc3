local Walker = class("Walker")

function Walker:ctor()
    self.legs = 2
end

function Walker:move()
    return "walks"
end

local Flyer = class("Flyer")

function Flyer:ctor()
    self.wings = 2
end

function Flyer:move()
    return "flies"
end

local Duck = class("Duck", Flyer, Walker)

function Duck:ctor()
    Walker.ctor(self)
    Flyer.ctor(self)
end

local duck = Duck:create()
print(duck:move(), duck.legs, duck.wings)
