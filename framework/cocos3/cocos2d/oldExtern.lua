-- What `require("extern")` gave before cocos2d-x 3.3: an older `class`, which always COPIES.
--
-- A class starts as a copy of its parent, so nothing that the parent gains later reaches it. For a
-- Lua class the copy is deep, and so it does not even share its parent's tables.

local NATIVE_CLASS, LUA_CLASS = 1, 2

local function doNothing() end

---@param from table
---@param to any
---@return any to
local function copyFields(from, to)
    for key, value in pairs(from) do
        to[key] = value
    end
    return to
end

---@param Class table
---@param allocate fun(...): any makes an instance that has the class's fields
---@return table Class
local function addNew(Class, allocate)
    function Class.new(...)
        local instance = allocate(...)
        instance.class = Class
        instance:ctor(...)
        return instance
    end
    return Class
end

---@param Class table its `__create` makes the engine's object
---@return table Class
local function makeNative(Class)
    -- A pitfall of the original: this replaces the `ctor` that was copied from the parent.
    Class.__ctype, Class.ctor = NATIVE_CLASS, doNothing
    return addNew(Class, function(...)
        return copyFields(Class, Class.__create(...))
    end)
end

---@param Class table
---@return table Class
local function makePlain(Class)
    Class.__ctype, Class.__index = LUA_CLASS, Class
    return addNew(Class, function()
        return setmetatable({}, Class)
    end)
end

---@param name string
---@param parent any a class, a function that makes an engine object, or nothing
---@return any
local function oldClass(name, parent)
    local Class
    if type(parent) == "function" then
        Class = makeNative({ __create = parent })
    elseif type(parent) ~= "table" then
        Class = makePlain({ ctor = doNothing })
    else
        local isNative = parent.__ctype == NATIVE_CLASS
        Class = isNative and makeNative(copyFields(parent, {})) or makePlain(clone(parent))
        Class.super = parent
    end
    Class.__cname = name
    return Class
end

rawset(_G, "class", oldClass)

return require("cocos.cocos2d.extern")
