-- run: --dialect plain
local function attempt(step)
    coroutine.wrap(step)()
end

-- The field goes to the class, whatever the constructor is called.
local Kettle = {}
function Kettle:make(litres)
    local kettle = {}
    setmetatable(kettle, { __index = self })
    self.litres = litres or 1 -- hint: ctor-writes-class
    return kettle
end
local small, large = Kettle:make(1), Kettle:make(2)
print(small.litres, large.litres) -- prints: 2 2

-- No object is made at all.
local Teapot = {}
function Teapot:new(leaves)
    self.leaves = leaves -- hint: ctor-writes-class
    return self
end
attempt(function()
    print(Teapot:new("green") == Teapot:new("black")) -- prints: true
end)

-- A count, a register and a default that is set once belong to the class.
local Cup = { count = 0 }
function Cup:new(colour)
    local cup = setmetatable({ colour = colour }, self)
    self.__index = self
    self.count = self.count + 1
    if not self.all then
        self.all = {}
    end
    self.lastColour = colour
    return cup
end
print(Cup:new("red").colour, Cup:new("blue").colour) -- prints: red blue
