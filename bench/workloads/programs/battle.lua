-- Two armies fight turn by turn: overrides, events with listeners, and short-lived effects.
local seed = 1
local function roll(sides)
    seed = seed * 48271 % 2147483647
    return seed % sides + 1
end

local Emitter = class()
function Emitter:ctor()
    self.listeners = {}
end
function Emitter:on(name, listener)
    self.listeners[name] = self.listeners[name] or {}
    table.insert(self.listeners[name], listener)
end
function Emitter:emit(event)
    for _, listener in ipairs(self.listeners[event.name] or {}) do
        listener(event)
    end
end

local Poison = class()
function Poison:ctor(turns)
    self.turns = turns
end
function Poison:apply(unit)
    self.turns = self.turns - 1
    unit:hurt(1)
    return self.turns > 0
end

local Unit = class(Emitter)
Unit.armour, Unit.power = 1, 4
function Unit:ctor(hp)
    Unit.super.ctor(self)
    self.hp, self.effects = hp, {}
end
function Unit:isAlive()
    return self.hp > 0
end
function Unit:hurt(amount)
    self.hp = math.max(self.hp - amount, 0)
    self:emit({ name = self:isAlive() and "hurt" or "died", unit = self, amount = amount })
end
function Unit:attack(target)
    target:hurt(math.max(self.power + roll(4) - target.armour, 1))
end
function Unit:takeTurn(enemies)
    for index = #self.effects, 1, -1 do
        if not self.effects[index]:apply(self) then
            table.remove(self.effects, index)
        end
    end
    self:attack(enemies[roll(#enemies)])
end

local Knight = class(Unit)
Knight.armour = 3

local Rogue = class(Unit)
function Rogue:attack(target)
    Rogue.super.attack(self, target)
    table.insert(target.effects, Poison.new(3))
end

local damage, deaths = 0, 0
local function recruit()
    local unit = (roll(2) == 1 and Knight or Rogue).new(40 + roll(40))
    unit:on("hurt", function(event)
        damage = damage + event.amount
    end)
    unit:on("died", function()
        deaths = deaths + 1
    end)
    return unit
end

local armies = { {}, {} }
for turn = 1, 3000 do
    local army, enemies = armies[turn % 2 + 1], armies[(turn + 1) % 2 + 1]
    for place = 1, 60 do
        if not (army[place] and army[place]:isAlive()) then
            army[place] = recruit()
        end
        if #enemies > 0 then
            army[place]:takeTurn(enemies)
        end
    end
end

print(damage + deaths)
