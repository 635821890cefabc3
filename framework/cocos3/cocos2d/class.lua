-- Lua has no classes. `class` builds them from tables, and here nothing is ever copied: every link
-- is an `__index`, so a method added to a class later is found by instances that already exist.
--
--     instance --__index--> Hero --__index--> Actor
--
-- An engine object needs its metatable for itself, so the link starts at its peer, the table that
-- holds the object's Lua fields. The engine's own classes are searched after all of that.
--
--     sprite's peer --__index--> Hero --__index--> Actor        then cc.Sprite, cc.Node
--
-- Each instance gets a small metatable of its own that points at the class. The class is not the
-- metatable, so a `__tostring` or `__add` written in a class has no effect.
--
-- `new` calls one `ctor` and no more. A child that wants its parent's must call it:
-- `Hero.super.ctor(self, ...)`.

---@class StockClass
---@field __cname string the class's name
---@field __supers table[]? all its parent classes
---@field __create function? makes the object that `new` starts from
---@field super any its first parent class
---@field class any on an instance, its class
---@field new fun(...): any
---@field create fun(self: any, ...): any
---@field [string] any

---Sends the lookups that miss in `object` on to `fallback`. There is a pitfall when `object`
---has an `__index` already. The fallback is then given to its metatable, and not to `object`, so no
---lookup in `object` ever reaches it.
---@param object table|userdata
---@param fallback table|function
function setmetatableindex(object, fallback)
    if type(object) == "userdata" then
        local peer = tolua.getpeer(object) or {}
        tolua.setpeer(object, peer)
        object = peer
    end

    local metatable = getmetatable(object) or {}
    if not metatable.__index then
        metatable.__index = fallback
        setmetatable(object, metatable)
    elseif metatable.__index ~= fallback then
        setmetatableindex(metatable, fallback)
    end
end

---@param Class table
---@param complaint string
local function refuse(Class, complaint)
    error(string.format('class() - create class "%s" with %s', Class.__cname, complaint), 2)
end

---Files one of `class`'s arguments as a parent, or as the way to make the object.
---@param Class table
---@param base any
local function addBase(Class, base)
    if type(base) == "function" then
        if Class.__create then
            refuse(Class, "more than one creating function")
        end
        Class.__create = base
    elseif type(base) ~= "table" then
        refuse(Class, string.format('invalid super class type "%s"', type(base)))
    elseif base[".isclass"] then
        if Class.__create then
            refuse(Class, "more than one creating function or native class")
        end
        -- The arguments of `new` go to `ctor` alone. The engine's `create` gets none.
        function Class.__create()
            return base:create()
        end
    else
        Class.super = Class.super or base
        Class.__supers = Class.__supers or {}
        table.insert(Class.__supers, base)
    end
end

---An `__index` for a class with several parents: the first that has a true value gives it.
---@param parents table[]
---@return function
local function searchInOrder(parents)
    return function(_, key)
        for _, parent in ipairs(parents) do
            local value = parent[key]
            if value then
                return value
            end
        end
    end
end

---Defines a class. Make its instances with `Hero.new("Ada")` or with `Hero:create("Ada")`.
---@param name string
---@param ... table|function parent classes, and at most one engine class or function that returns an object
---@return any
function class(name, ...)
    local Class = { __cname = name }
    for _, base in ipairs({ ... }) do
        addBase(Class, base)
    end
    Class.__index = Class

    -- This sends the class's own misses on to its parents.
    local parents = Class.__supers or {}
    setmetatable(Class, { __index = #parents > 1 and searchInOrder(parents) or parents[1] })

    if not Class.ctor then
        function Class.ctor() end
    end

    function Class.new(...)
        local instance = {}
        if Class.__create then
            instance = Class.__create(...)
        end
        -- And this sends the instance's misses to the class.
        setmetatableindex(instance, Class)
        instance.class = Class
        instance:ctor(...)
        return instance
    end

    function Class.create(_, ...)
        return Class.new(...)
    end

    return Class
end

---@param Class any
---@param name string
---@return boolean
local function descendsFrom(Class, name)
    if type(Class) ~= "table" then
        return false
    elseif rawget(Class, "__cname") == name then
        return true
    end
    for _, parent in ipairs(rawget(Class, "__supers") or {}) do
        if descendsFrom(parent, name) then
            return true
        end
    end
    return false
end

---Whether `object` comes from the class called `name`, or from a child of it. For an engine
---object, the names of the engine's classes count too.
---@param object any
---@param name string
---@return boolean
function iskindof(object, name)
    if type(object) == "userdata" then
        if tolua.iskindof(object, name) then
            return true
        end
        object = tolua.getpeer(object)
    end
    local metatable = type(object) == "table" and getmetatable(object)
    return type(metatable) == "table" and descendsFrom(rawget(metatable, "__index"), name)
end
