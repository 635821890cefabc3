local coins

local function newPurse(amount)
    coins = amount
    local purse = {}

    function purse:spend(price)
        if price > coins then
            return false
        end
        coins = coins - price
        return true
    end

    function purse:count()
        return coins
    end

    return purse
end

local purse = newPurse(10)
purse:spend(3)
purse._coins = 999
print(purse:count())
