local function failure(Class)
    return select(2, pcall(Class.new)):match(": (.*)")
end

print(failure(class("Plain", {}))) -- prints: attempt to call method 'ctor' (a nil value)
print(failure(class("Direct", cc.Node))) -- prints: attempt to call method 'ctor' (a nil value)
print(failure(class("Empty", function() end))) -- prints: attempt to index local 'instance' (a nil value)

local Point = class("Point")
function Point:ctor(x)
    self.x = x
end
assert(Point:new(1).x == Point, "a colon passes the class as the first argument")
