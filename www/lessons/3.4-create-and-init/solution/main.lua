local Card = class("Card", function()
    return display.newNode()
end)

function Card:init(rank)
    if rank < 1 or rank > 13 then
        return false
    end
    self.rank = rank
    return true
end

function Card:create(rank)
    local card = Card.new()
    return card:init(rank) and card or nil
end

local card = Card:create(7)
print(card.rank)
