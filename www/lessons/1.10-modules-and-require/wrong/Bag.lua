print("loading")

local Bag = { items = {} }
Bag.__index = Bag

function Bag.new()
    return setmetatable({}, Bag)
end

function Bag:add(item)
    table.insert(self.items, item)
end

function Bag:count()
    return #self.items
end

return Bag
