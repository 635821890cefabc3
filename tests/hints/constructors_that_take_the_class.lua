-- Each `new` here is meant to be called with a colon.
local function partial(action, first)
    return function(...)
        return action(first, ...)
    end
end
local function make(verbose, class, ...)
    local object = setmetatable({ verbose = verbose }, class)
    object:init(...)
    return object
end

local Drum = { new = partial(make, true) }
Drum.__index = Drum
function Drum:init(size)
    self.size = size
end
assert(Drum:new(3).size == 3)

local Horn = {}
Horn.__index = Horn
function Horn.new(...)
    local class, pitch = ...
    local horn = setmetatable({}, class or Horn)
    horn:init(pitch)
    return horn
end
function Horn:init(pitch)
    self.pitch = pitch
end
assert(Horn:new(4).pitch == 4)

local Harp = {}
Harp.__index = Harp
function Harp.new(kind, strings)
    kind = kind or Harp
    return setmetatable({ strings = strings }, kind)
end
assert(Harp:new(5).strings == 5)
