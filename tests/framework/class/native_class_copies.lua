local Card = class("Card", function(tag)
    local node = display.newNode()
    node:setTag(tag)
    return node
end)
function Card:ctor(tag)
    self.seen = { tag, self:getTag(), self:getReferenceCount() }
end
local Ace = class("Ace", Card)
local ace = Ace.new(7)

assert(table.concat(ace.seen, " ") == "7 7 1", "the object is ready and managed before ctor runs")
assert(getmetatable(Ace) == nil and rawget(Ace, "ctor") == Card.ctor)
assert(Ace.__ctype == 1 and Ace.super == Card and Card.super == nil and Ace.__index == nil)

local peer = tolua.getpeer(ace)
assert(peer.__cname == "Ace" and peer.new == Ace.new and peer.class == Ace)

function Card:flip() end
assert(ace.flip == nil and Ace.new(1).flip == nil)
assert(Card.new(1).flip and class("King", Card).flip)

local Wrapper = class("Wrapper", function()
    return Card.new(3)
end)
local wrapped = Wrapper.new()
assert(wrapped.flip and wrapped.__cname == "Wrapper" and wrapped.class == Wrapper)
