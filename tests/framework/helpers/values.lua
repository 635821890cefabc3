assert(checknumber("12") == 12 and checknumber("x") == 0 and checknumber(nil) == 0)
assert(checknumber("ff", 16) == 255 and checknumber("1.5") == 1.5)
assert(checkint("2.5") == 3 and math.round(-2.5) == -2)
assert(checkbool(0) == true and checkbool(nil) == false)
assert(next(checktable(4)) == nil and checktable(string) == string)
assert(isset({ a = false }, "a") and not isset({}, "a") and not isset("text", "len"))
assert(math.radian2angle(math.angle2radian(90)) == 90)

local Hero = class("Hero")
local hero = Hero.new()
hero.me, hero.bag = hero, { [{}] = "key" }
local copy = clone(hero)
assert(copy ~= hero and copy.me == copy and getmetatable(copy) == Hero)
assert(next(copy.bag) ~= next(hero.bag), "keys are copied too")
assert(copy.class ~= Hero and copy.class.__cname == "Hero")

local first, second = handler("self", function(...)
    return ...
end)("argument")
assert(first == "self" and second == "argument")
