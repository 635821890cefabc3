local function newPurse(amount)
    local purse = { _coins = amount }

    function purse:spend(price)
        if price > self._coins then
            return false
        end
        self._coins = self._coins - price
        return true
    end

    function purse:count()
        return self._coins
    end

    return purse
end

local purse = newPurse(10)
purse:spend(3)
purse._coins = 999
print(purse:count())
