local ItemCell = require("ItemCell")
local stock = require("stock")

local Shop = class("Shop", cc.Scene)

function Shop:ctor()
    self.coins = 400
    self.cells = {}
    display.newSprite("background.png", display.cx, display.cy):addTo(self)
    self.keeper = display.newSprite("hero.png", 780, 300):addTo(self)
    self.keeper:setScale(1.6)
    self.purse = self:addLabel(500, 44)
    self.speech = self:addLabel(420, 26)
    self.speech:setString("Tap a row to buy it")
    self.tally = self:addLabel(70, 22)

    local list = cc.TableView:create(cc.size(ItemCell.WIDTH, 560))
    list:setDirection(cc.SCROLLVIEW_DIRECTION_VERTICAL)
    list:setVerticalFillOrder(cc.TABLEVIEW_FILL_TOPDOWN)
    -- Without a delegate, the list reports no taps.
    list:setDelegate()
    list:registerScriptHandler(function()
        return #stock
    end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
    list:registerScriptHandler(function()
        return ItemCell.WIDTH, ItemCell.HEIGHT
    end, cc.TABLECELL_SIZE_FOR_INDEX)
    -- Despite its name, this is the handler that supplies a row's cell.
    list:registerScriptHandler(handler(self, self.cellAt), cc.TABLECELL_SIZE_AT_INDEX)
    list:registerScriptHandler(handler(self, self.buy), cc.TABLECELL_TOUCHED)
    list:move(50, 40):addTo(self)
    list:reloadData()
    self:refresh()
end

function Shop:addLabel(y, size)
    return cc.Label:createWithSystemFont("", "Arial", size):move(780, y):addTo(self)
end

function Shop:cellAt(list, index)
    local cell = list:dequeueCell()
    if not cell then
        cell = ItemCell:create()
        table.insert(self.cells, cell)
        self.tally:setString(string.format("%d rows, %d cells", #stock, #self.cells))
    end
    -- The engine counts rows from 0.
    cell:showItem(stock[index + 1], self.coins)
    return cell
end

function Shop:buy(_, cell)
    local item = cell.item
    if item.isSold then
        self.speech:setString("That one is yours already")
    elseif item.price > self.coins then
        self.speech:setString(string.format("You need %d more", item.price - self.coins))
    else
        -- The item remembers this, because the cell will soon show another.
        item.isSold = true
        self.coins = self.coins - item.price
        self.speech:setString("A fine choice!")
        self.keeper:runAction(cc.JumpBy:create(0.3, cc.p(0, 0), 30, 1))
        print("bought", item.name)
        self:refresh()
    end
end

function Shop:refresh()
    self.purse:setString(string.format("%d coins", self.coins))
    for _, cell in ipairs(self.cells) do
        cell:showItem(cell.item, self.coins)
    end
end

return Shop
