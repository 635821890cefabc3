-- run: --dialect plain
function __G__TRACKBACK__() end
local function try(work)
    xpcall(work, __G__TRACKBACK__)
end

local Money = {}
Money.__index = Money
function Money.__tostring()
    return "money"
end
function Money.__lt()
    return true
end
local Euro = setmetatable({}, Money)
Euro.__index = Euro
local euro = setmetatable({}, Euro)

local _ = tostring(setmetatable({}, Money))
_ = tostring(euro) -- hint: metamethod-not-inherited
try(function()
    return euro < euro -- hint: metamethod-not-inherited
end)
-- error: attempt to compare

local queue = setmetatable({}, { __len = Money.__lt, __pairs = Money.__lt })
_ = #queue -- hint: newer-lua
_ = pairs(queue) -- hint: newer-lua

local logged = setmetatable({}, {
    __newindex = function(fields, key, value)
        fields[key] = value -- hint: index-loop
    end,
})
try(function()
    logged.x = 1
end)
-- error: stack overflow

local ring = {}
setmetatable(ring, { __index = ring })
try(function()
    return ring.x -- hint: index-loop
end)
-- error: loop in gettable

local Sealed = {}
Sealed.__index = Sealed
function Sealed.__newindex()
    error("sealed")
end
local Parcel = setmetatable({}, { __index = Sealed })
function Parcel.open() end
Parcel.__index = Parcel
Parcel.LIMIT = 20
local parcel = setmetatable({ weight = 1 }, Parcel)
parcel.weight = 2
parcel.colour = "red" -- hint: metamethod-not-inherited
