local Unit = class("Unit")
function Unit:ctor(name)
    self:rename(name)
end
function Unit:rename(name)
    self.name = name
end
function Unit:follow(leader)
    self.leader = leader
end

local squad = { Unit.new("a"), Unit.new("b") }
squad[1].follow(squad[2]) -- hint: dot-call

local Scout = class("Scout", Unit)
function Scout:ctor(name)
    Scout.super:ctor(name) -- hint: super-receiver
end
function Scout:follow(leader)
    Unit:follow(leader) -- hint: super-receiver
end
Scout.new("c"):follow(squad[1])

local Spot = {}
function Spot.new(x, y)
    return setmetatable({ x = x, y = y or 0 }, Spot)
end
Spot:new(1) -- hint: colon-call

function Unit.__eq(one, other)
    return one.name == other.name
end
assert(Scout.new("d") ~= Scout.new("d")) -- hint: metamethod-not-inherited

-- By the time of the mistake, this place's probe has gone quiet.
local function greet(someone)
    someone.rename("e") -- hint: dot-call
end
for _ = 1, 100 do
    greet({ rename = tostring })
end
squad[1].rename = function(self, name)
    self.name = name -- error: attempt to index local 'self'
end
greet(squad[1])
