local Bag = require("Bag")

local heroBag = Bag.new()
local shopBag = Bag.new()

heroBag:add("sword")
print(shopBag:count())
