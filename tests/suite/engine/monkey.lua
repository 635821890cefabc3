-- Calls the engine's functions at random, with random arguments, and from inside their own
-- callbacks. Nearly every call is a mistake, and may fail, but only as a Lua error.
local seed, callsPerFrame = ...
math.randomseed(seed)

local function pick(list)
    return list[math.random(#list)]
end

local function isSupported(fn)
    local _, message = pcall(fn)
    return not tostring(message):find("not supported")
end

local constructors, methods = {}, {}
for _, module in ipairs({ cc, ccui or {} }) do
    for _, proxy in pairs(module) do
        local class = type(proxy) == "table" and getmetatable(proxy)
        for name, fn in pairs(class or {}) do
            if isSupported(fn) and name ~= "endToLua" then
                local makes = name:find("^create") or name == "getInstance" or name == "new"
                methods[class] = methods[class] or {}
                table.insert(makes and constructors or methods[class], { fn = fn, proxy = proxy })
            end
        end
    end
end

local director = cc.Director:getInstance()
local scene = _G.scene
local objects = { director, director:getScheduler(), scene }
local callbacksLeft, act = 0, nil

local numbers = { 0, 1, 1, 2, -1, 0.05, 0.5, 3, 40, 42, 100, 1e9, -1e30, math.huge, 0 / 0 }
local strings = { "", "hero.png", "button.png", "Arial", "ping", "龙\255", "//.*" }

local function number()
    return pick(numbers)
end

local function object()
    return pick(objects)
end

local function shape()
    return { x = number(), y = number(), width = number(), height = number(), a = number() }
end

local makers = {
    number,
    number,
    number,
    object,
    object,
    shape,
    function()
        return pick(strings)
    end,
    function()
        return math.random() < 0.7
    end,
    function()
        local item = pick({ object, shape })
        return { item(), item(), item() }
    end,
    function()
        local answer = math.random() < 0.7
        return function()
            callbacksLeft = callbacksLeft - 1
            return callbacksLeft > 0 and act() or answer
        end
    end,
}

local function arguments(count)
    if count > 0 then
        return pick(makers)(), arguments(count - 1)
    end
end

-- Tries arguments until some fit.
local function try(fn, receiver)
    for _ = 1, 25 do
        local ok, result = pcall(fn, receiver, arguments(pick({ 0, 1, 1, 1, 2, 2, 3, 4 })))
        if ok then
            return result
        end
    end
end

local function adopt(made)
    if not tolua.isnull(made) then
        objects[#objects < 40 and #objects + 1 or math.random(4, 40)] = made
        pcall(made.retain, made)
        pcall(scene.runAction, object(), made)
        pcall(scene.addChild, pick({ scene, object() }), made)
    end
end

function act()
    if math.random() < 0.3 then
        local constructor = pick(constructors)
        return adopt(try(constructor.fn, constructor.proxy))
    end
    local receiver = object()
    local class = getmetatable(receiver)
    while getmetatable(class) and math.random() < 0.4 do
        class = getmetatable(class)
    end
    if methods[class] and #methods[class] > 0 then
        try(pick(methods[class]).fn, receiver)
    end
end

function _G.play()
    callbacksLeft = callsPerFrame
    for _ = 1, callsPerFrame do
        act()
    end
end
