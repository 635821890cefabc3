-- Each of these looks like a mistake, and is none.
local Base = {}
function Base:new(fields)
    self.__index = self
    return setmetatable(fields or {}, self)
end
function Base:version()
    return 1
end
local Derived = Base:new()
function Derived:twin()
    return Base:new({ other = self })
end
Derived:new():twin()
Base.version()
Base.new(Derived, {})

function string:shout()
    return self:upper()
end
local text = string
text.shout("quiet")

local Glow = {}
function Glow:light()
    self.lit = true
end
Glow.light({})

local Bee = class("Bee")
Bee.hive = {}
Bee.spot = { x = 0 }
function Bee:ctor()
    self.spot = { x = 1 }
    self.spot.x = 2
    table.insert(Bee.hive, self)
    self.class.hive.last = self
end
Bee.new()
Bee:new()

-- An error that the program handles is its own business.
local bee = Bee.new()
assert(not pcall(function()
    return bee.spto.x
end))

local Window = class("Window")
Window.open = {}
function Window:ctor()
    table.insert(self.open, self)
end
Window.new()
Window.new()

-- These allow both a dot and a colon.
local Logger = {}
function Logger:log(text)
    if type(self) == "string" then
        return self
    end
    return self.prefix or text
end
Logger.log("a")

local Token = {}
function Token.new(kind, other)
    if kind == Token then
        kind = other
    end
    return setmetatable({ kind = kind }, Token)
end
Token:new("name")

-- A list that also runs on Lua 5.2.
local List = {}
List.__index = List
function List:__len()
    return self.count
end
function List:push(item)
    self[#self + 1] = item
    self.count = self.count + 1
end
setmetatable({ count = 0 }, List):push("a")

-- This __newindex is for the methods that subclasses define.
local Model = {
    __newindex = function(subclass, name, method)
        rawset(subclass, name, method)
    end,
}
Model.__index = Model
local User = setmetatable({}, Model)
User.__index = User
local user = setmetatable({}, User)
user.name = "Ann"

-- A picture that is missing has not been changed.
cc.ui.UIImage.new("absent.png"):clone()
-- warns: absent.png
