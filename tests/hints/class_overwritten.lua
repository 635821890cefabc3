-- run: --dialect plain
function __G__TRACKBACK__() end
local function try(work)
    xpcall(work, __G__TRACKBACK__)
end
-- error: attempt to

local function define()
    local class = {}
    class.__index = class
    function class.__call(maker)
        local object = setmetatable({}, maker)
        object:launch()
        return object
    end
    function class:launch() end
    return setmetatable(class, { __call = class.__call })
end

local Kayak = define()
try(function()
    for _ = 1, 2 do
        Kayak = Kayak() -- hint: class-overwritten
    end
end)

local Oar = {}
function Oar.new()
    return setmetatable({}, { __index = {} })
end
Oar = Oar.new() -- hint: class-overwritten
try(function()
    return Oar.new()
end)

-- The only object may take its class's name, and an error in its methods is not for that.
local Dock = {}
Dock.__index = Dock
function Dock.new()
    return setmetatable({}, Dock)
end
function Dock:moor()
    return self.boats + 1
end
Dock = Dock.new()
try(function()
    Dock:moor()
end)

-- A library may check what it is called on, and refuse in words of its own.
local Raft = {}
Raft.__index = Raft
function Raft.__call(maker)
    assert(maker == getmetatable(Raft).made, "attempt to misuse: expected class")
    return setmetatable({}, maker)
end
setmetatable(Raft, { __call = Raft.__call, made = Raft })
local Skiff = Raft
Skiff = Skiff() -- hint: class-overwritten
try(function()
    return (Skiff())
end)
