local Scores = {
    best = { 0 }, -- hint: shared-default
}
Scores.__index = Scores
function Scores:record(points)
    self.best[1] = points
end
setmetatable({}, Scores):record(1)
setmetatable({}, Scores):record(2)

-- A native class copies its fields, but a copy of a table is the same table.
local Token = class("Token", display.newNode)
Token.place = { x = 0 } -- hint: shared-default
for x = 1, 2 do
    local token = Token.new()
    token.place.x = x
end

-- The table may be reached through a local, and the second instance may be long in coming.
local Bag = class("Bag")
Bag.items = {} -- hint: shared-default
function Bag:add(item)
    local items = self.items
    items[#items + 1] = item
end
local first = Bag.new()
for item = 1, 200 do
    first:add(item)
end
Bag.new():add(0)

local Hero = class("Hero")
Hero.stats = { base = { hp = 1 } } -- hint: shared-default
for _, hero in ipairs({ Hero.new(), Hero.new() }) do
    hero.stats.base.hp = 0
end

-- What the table is called makes no difference.
local Font = class("Font")
Font.glyphCache = {} -- hint: shared-default
function Font:ctor(letter)
    self.glyphCache[letter] = true
end
Font.new("a")
Font.new("b")

-- A getter hands out the class's table, unless the instance has its own.
local Deck = class("Deck")
Deck.cards = {} -- hint: shared-default
Deck.notes = {}
function Deck:ctor()
    self.notes = {}
end
function Deck:getCards()
    return self.cards
end
function Deck:getNotes()
    return self.notes
end
Deck.rules = {}
function Deck:getRules()
    return Deck.rules
end
for _ = 1, 2 do
    local deck = Deck.new()
    table.insert(deck:getCards(), "ace")
    table.insert(deck:getNotes(), "new")
    table.insert(deck:getRules(), "fair")
end

local Shelf = class("Shelf")
Shelf.books = {} -- hint: shared-default
function Shelf:getBooks()
    return self.books
end
for _, shelf in ipairs({ Shelf.new(), Shelf.new() }) do
    local books = shelf:getBooks()
    books.atlas = true
end
