local Bag = require("Bag")
local Chart = require("Chart")
local LazyLoader = require("LazyLoader")

local ITEM_COUNT, ITEMS_PER_FRAME = 10000, 250

local BagScene = class("BagScene", function()
    return display.newScene("BagScene")
end)

function BagScene:ctor()
    display.newSprite("background.png", display.cx, display.cy):addTo(self)
    self.chart = Chart.new(cc.rect(490, 130, 440, 400)):addTo(self)
    self.status = display.newTTFLabel({ text = "", size = 34, x = display.cx, y = 585 }):addTo(self)

    self:addButton("In one frame", 175, function()
        self:fill(ITEM_COUNT)
    end)
    self:addButton("Lazily", 480, function()
        self:fill(ITEMS_PER_FRAME)
    end)
    self:addButton("Lazily, with >=", 785, function()
        self:fill(ITEMS_PER_FRAME, true)
    end)
    self:fill(ITEMS_PER_FRAME)
end

function BagScene:addButton(text, x, onClick)
    local images = { normal = "button.png", pressed = "button-pressed.png" }
    local button = cc.ui.UIPushButton.new(images, { scale9 = true }):setButtonSize(290, 68)
    button:setButtonLabel(cc.ui.UILabel.new({ text = text, size = 28 }))
    button:onButtonClicked(onClick):pos(x, 65):addTo(self)
end

function BagScene:fill(perFrame, stopsEarly)
    if self.bag then
        self.loader:stop()
        self.bag:removeSelf()
    end
    self.bag = Bag.new(cc.rect(30, 130, 440, 400), ITEM_COUNT):addTo(self)
    self.chart:reset()

    self.loader = LazyLoader.new(ITEM_COUNT, perFrame, stopsEarly)
    self.loader:addEventListener(LazyLoader.ITEM, function(event)
        self.bag:addItem(event.index)
    end)
    self.loader:addEventListener(LazyLoader.FRAME, function(event)
        self.chart:addFrame(event.seconds)
        self.status:setString(string.format("%d of %d items", self.bag.count, ITEM_COUNT))
    end)
    self.loader:addEventListener(LazyLoader.DONE, function()
        print("loaded", self.bag.count)
    end)
    self.loader:start()
end

return BagScene
