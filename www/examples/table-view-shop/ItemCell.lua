local ItemCell = class("ItemCell", cc.TableViewCell)
ItemCell.WIDTH, ItemCell.HEIGHT = 540, 96

local AFFORDABLE = cc.c3b(255, 220, 110)
local TOO_DEAR = cc.c3b(255, 120, 130)

-- This builds what every row has. It runs only a handful of times.
function ItemCell:ctor()
    local middle = ItemCell.HEIGHT / 2
    local panel = ccui.Scale9Sprite:create("panel.png")
    panel:setContentSize(ItemCell.WIDTH, ItemCell.HEIGHT - 8)
    panel:move(ItemCell.WIDTH / 2, middle):addTo(self)

    self.icon = cc.Sprite:create():move(56, middle):addTo(self)
    self.title = cc.Label:createWithSystemFont("", "Arial", 28)
    self.title:align(display.LEFT_CENTER, 108, middle):addTo(self)
    self.price = cc.Label:createWithSystemFont("", "Arial", 28)
    self.price:align(display.RIGHT_CENTER, ItemCell.WIDTH - 28, middle):addTo(self)
end

-- A reused cell still looks like its last row, so this sets all that can differ.
function ItemCell:showItem(item, coins)
    self.item = item
    self.icon:setTexture(item.image)
    self.icon:setScale(56 / self.icon:getContentSize().width)
    self.icon:setColor(item.color)
    self.icon:setOpacity(item.isSold and 70 or 255)
    self.title:setString(item.name)
    self.title:setOpacity(item.isSold and 110 or 255)
    self.price:setString(item.isSold and "Sold" or item.price)
    self.price:setColor((item.isSold or item.price <= coins) and AFFORDABLE or TOO_DEAR)
end

return ItemCell
