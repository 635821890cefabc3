local heroBag = require("Bag")
local shopBag = require("Bag")

heroBag:add("sword")
print(shopBag:count())
