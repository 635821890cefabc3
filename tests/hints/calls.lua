function __G__TRACKBACK__() end
local function try(work)
    xpcall(work, __G__TRACKBACK__)
end

local Ship = class("Ship")
function Ship:ctor(name)
    self.name = name
end
function Ship:greet(word)
    return word
end
function Ship:load(crate)
    self.crate = crate
end

local ship = Ship.new("Ada")
for _ = 1, 3 do
    ship.greet("silent") -- hint: dot-call
end
ship.load({}) -- hint: dot-call
Ship:new("Bea") -- hint: colon-call
try(function()
    local node = display.newNode()
    node.setVisible(false) -- hint: dot-call
end)
-- error: 'cc.Node' expected

local Tug = class("Tug", Ship)
function Tug:ctor(name)
    Tug.super:ctor(name) -- hint: super-receiver
end
Tug.new("Cy")

local Ferry = class("Ferry", Ship)
function Ferry:load(crate)
    self.super.load(self, crate) -- hint: super-recursion
end
-- The correct calls use up the probe, so the overflow itself must be explained.
for _ = 1, 100 do
    Ferry.new("Di"):load({})
end
try(function()
    class("Hovercraft", Ferry).new("Ed"):load({})
end)
-- error: stack overflow
-- heavy
