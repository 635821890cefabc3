local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)

local status = display.newTTFLabel({ text = "Tap the cards", size = 34, x = display.cx, y = 590 })
status:addTo(scene)

local heard = {}

local Card = class("Card", function()
    return display.newNode():size(330, 260)
end)

function Card:ctor(name, color, swallows)
    self.name = name
    self.face = cc.LayerColor:create(color, 330, 260):addTo(self)

    local rule = swallows and "swallows" or "lets it through"
    local caption = display.newTTFLabel({ text = name .. "\n" .. rule, size = 28 })
    caption:align(display.LEFT_TOP, 16, 248):addTo(self)

    self:setTouchEnabled(true)
    self:setTouchSwallowEnabled(swallows)
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(self, self.onTouch))
end

function Card:onTouch(event)
    if event.name == "began" then
        table.insert(heard, self.name)
        status:setString(table.concat(heard, "  →  "))
        print(self.name)
        self.face:setOpacity(255)
    elseif event.name ~= "moved" then
        heard = {}
        self.face:setOpacity(190)
    end
    -- True asks for the rest of this touch. It has nothing to do with swallowing.
    return true
end

-- Later siblings are drawn in front, so they are tried first.
Card.new("Blue", cc.c4b(60, 110, 220, 190), true):pos(110, 280):addTo(scene)
local green = Card.new("Green", cc.c4b(30, 150, 100, 190), true):pos(300, 170):addTo(scene)
Card.new("Orange", cc.c4b(215, 115, 40, 190), false):pos(400, 60):addTo(scene)

display.newSprite("star.png", 500, 330):addTo(green)
local outline = { borderColor = cc.c4f(0.4, 0.9, 0.6, 0.8), borderWidth = 1 }
display.newRect(green:getCascadeBoundingBox(), outline):addTo(scene)

return scene
