local PRICES = { sword = 30, potion = 4, shield = 20 }

local function onSale(price)
    if price >= 10 then
        return price - 5
    end
end

local function newItem(name)
    return { name = name, price = onSale(PRICES[name]) }
end

local function total(basket)
    local sum = 0
    for _, item in ipairs(basket) do
        sum = sum + (item.price or PRICES[item.name])
    end
    return sum
end

local basket = { newItem("sword"), newItem("potion"), newItem("shield") }
print(total(basket))
