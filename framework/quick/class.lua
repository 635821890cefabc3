-- Lua has no classes. `class` builds them from tables, in one of two ways.
--
-- A Lua class CHAINS. An instance is an empty table whose metatable is its class, and a class has
-- a metatable that leads to its parent. A lookup that misses follows `__index` up the chain, so
-- a method added to a class later is found by instances that already exist.
--
--     instance --__index--> Hero --__index--> Actor
--
-- A native class COPIES. Its instance is an engine object, whose metatable the engine needs for
-- itself. So the class takes a copy of its parent's fields, and each instance takes a copy of its
-- class's fields, which land in the object's peer table. Later additions never reach it.
--
--     Actor --copied--> Hero --copied--> the instance's peer
--
-- Either way, `new` calls one `ctor` and no more. A child that wants its parent's must call it:
-- `Hero.super.ctor(self, ...)`.

local NATIVE_CLASS, LUA_CLASS = 1, 2

---The `ctor` of a class that has no other.
---@type fun(...)
local function doNothing() end

---@param name string
---@param parent table?
---@return any
local function defineLuaClass(name, parent)
    local Class = { __cname = name, __ctype = LUA_CLASS }

    -- The class serves as its instances' metatable. This line sends their misses to the class.
    Class.__index = Class

    if parent then
        Class.super = parent
        -- And this one sends the class's own misses on to its parent.
        setmetatable(Class, { __index = parent })
    else
        Class.ctor = doNothing
    end

    function Class.new(...)
        local instance = setmetatable({ class = Class }, Class)
        instance:ctor(...)
        return instance
    end

    return Class
end

---@param name string
---@param inherited table the fields to start from, `__create` among them
---@param parent table?
---@return any
local function defineNativeClass(name, inherited, parent)
    local Class = {}
    for key, value in pairs(inherited) do
        Class[key] = value
    end
    Class.__cname, Class.__ctype, Class.super = name, NATIVE_CLASS, parent

    function Class.new(...)
        -- The engine has created the object, and is already managing it, before `ctor` runs.
        local instance = Class.__create(...)
        for key, value in pairs(Class) do
            instance[key] = value
        end
        instance.class = Class
        instance:ctor(...)
        return instance
    end

    return Class
end

---Defines a class. Make its instances with a dot, not a colon: `Hero.new("Ada")`.
---@param name string
---@param base table|function|nil a parent class, or a function that returns an engine object
---@return any
function class(name, base)
    if type(base) == "function" then
        return defineNativeClass(name, { __create = base, ctor = doNothing })
    elseif type(base) ~= "table" then
        return defineLuaClass(name)
    elseif base.__ctype == NATIVE_CLASS then
        return defineNativeClass(name, base, base)
    else
        return defineLuaClass(name, base)
    end
end

---Whether `object` comes from the class called `name`, or from a child of it. Only names given to
---`class` count: for "cc.Node" and the like, use `tolua.iskindof`.
---@param object any
---@param name string
---@return boolean
function iskindof(object, name)
    local ancestor
    if type(object) == "table" then
        ancestor = getmetatable(object)
    elseif type(object) == "userdata" then
        ancestor = tolua.getpeer(object)
    end

    while ancestor and ancestor.__cname ~= name do
        ancestor = ancestor.super
    end
    return checkbool(ancestor)
end
