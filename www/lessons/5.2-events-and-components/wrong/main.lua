local Purse = class("Purse")

function Purse:ctor()
    self.gold = 0
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
end

function Purse:add(amount)
    self:dispatchEvent({ name = "CHANGED", gold = self.gold })
    self.gold = self.gold + amount
end

local purse = Purse.new()
print(purse.addEventListener ~= nil)
