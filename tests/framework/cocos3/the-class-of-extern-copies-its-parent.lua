-- run: --dialect cocos3
require("extern")

local Animal = class("Animal")
Animal.legs, Animal.tricks = 4, {}
local Dog = class("Dog", Animal)
Animal.legs, Animal.tail = 2, true
local dog = Dog.new()
assert(dog.legs == 4 and dog.tail == nil and dog.tricks ~= Animal.tricks)
assert(Dog.super == Animal and dog.class == Dog and Dog.__cname == "Dog")

local Panel = class("Panel", function()
    return cc.Node:create()
end)
function Panel:ctor()
    self.isBuilt = true
end
assert(Panel.new().isBuilt)
assert(class("Dialog", Panel).new().isBuilt == nil)
