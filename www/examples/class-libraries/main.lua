-- Class libraries look alike until a parent changes after it has a child.
local function examine(name)
    local class = require(name)

    local Animal = class()
    function Animal:eat() end
    function Animal:__tostring()
        return "an animal"
    end

    local Cat = class(Animal)
    local cat = setmetatable({}, Cat)

    function Animal:sleep() end
    function Animal:__call() end

    local function report(what, found)
        print("", found and "yes" or "no", what)
    end

    print(name)
    report("an early method", cat.eat)
    report("a late method", cat.sleep)
    -- Lua reads a metamethod from the metatable itself, and never follows __index for it.
    report("an early metamethod", rawget(Cat, "__tostring"))
    report("a late metamethod", rawget(Cat, "__call"))
end

examine("chaining")
examine("copying")
examine("forwarding")
