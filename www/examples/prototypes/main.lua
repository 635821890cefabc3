-- There are no classes here. A new object starts as "like that one, except...".
local Object = {}

function Object:derive(differences)
    return setmetatable(differences, { __index = self })
end

local goblin = Object:derive({ name = "goblin", weapon = "club", hp = 10 })

function goblin:describe()
    return string.format("%s: %s, %d hp", self.name, self.weapon, self.hp)
end

-- Any object can be a prototype, even one that is already in the game.
local archer = goblin:derive({ name = "archer", weapon = "bow" })
local chief = archer:derive({ name = "chief", hp = 30 })

local function rollCall(title)
    print(title)
    for _, monster in ipairs({ goblin, archer, chief }) do
        print("", monster:describe())
    end
end

rollCall("At first")

-- Nothing was copied, so a change reaches all who have no value of their own.
goblin.hp = 12
archer.weapon = "crossbow"
rollCall("After training")

-- A write never goes to the prototype. It makes a field that hides the prototype's.
archer.hp = archer.hp - 5
rollCall("After the archer is hit")

-- Take that field away, and the prototype's shows through again.
archer.hp = nil
rollCall("After the archer is healed")
