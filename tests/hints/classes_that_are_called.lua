-- run: --dialect plain
-- Here a call of a class makes the object, and `new` only fills it in.
local Root = {}
function Root.__call(class, ...)
    local object = setmetatable({}, class)
    object:new(...)
    return object
end

local Pebble = setmetatable({}, Root)
Pebble.__index = Pebble
function Pebble:new(weight)
    self.weight = weight
end

print(Pebble(1).weight) -- prints: 1
local pebble = Pebble:new(2) -- hint: new-returns-nothing
print(pebble) -- prints: nil

-- A class that is the only one of its kind may be filled in itself.
local Beach = setmetatable({ new = Pebble.new }, Root)
Beach:new(3)

-- A method that uses `self` only as a whole gives nothing away until it fails.
function Pebble.extend(self)
    assert(type(self) == "table", "not a class")
    return setmetatable({}, self)
end
Pebble.extend() -- hint: dot-call
-- error: not a class
