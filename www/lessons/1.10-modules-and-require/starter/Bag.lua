print("loading")

local Bag = { items = {} }

function Bag:add(item)
    table.insert(self.items, item)
end

function Bag:count()
    return #self.items
end

return Bag
