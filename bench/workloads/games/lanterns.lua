-- A puzzle: a tap turns a lantern and its neighbours over. It has a title screen and a transition,
-- and each tap makes and frees nodes and runs actions, as a small casual game does.
local SIDE, SPACING = 6, 90

local Lantern = class("Lantern", function()
    return display.newSprite("coin.png")
end)

function Lantern:ctor(isLit)
    self.isLit = isLit
    self:shade()
    local swing = cc.RotateBy:create(0.5 + math.random(), 12)
    self:runAction(cc.RepeatForever:create(cc.Sequence:create(swing, swing:reverse())))
end

function Lantern:shade()
    self:setColor(self.isLit and cc.c3b(255, 255, 255) or cc.c3b(70, 70, 110))
end

function Lantern:turn()
    self.isLit = not self.isLit
    local shade = cc.CallFunc:create(handler(self, self.shade))
    local close, open = cc.ScaleTo:create(0.15, 0, 1), cc.ScaleTo:create(0.15, 1, 1)
    self:runAction(cc.Sequence:create(close, shade, open))
    for _ = 1, 3 do
        local spark = display.newSprite("star.png", self:getPosition()):addTo(self:getParent())
        local away = cc.MoveBy:create(0.5, cc.p(math.random(-80, 80), math.random(-80, 80)))
        local flight = cc.Spawn:create(away, cc.FadeOut:create(0.5))
        spark:runAction(cc.Sequence:create(flight, cc.RemoveSelf:create()))
    end
end

local Board = class("Board", function()
    return display.newScene("Board")
end)

function Board:ctor()
    self.lanterns, self.moves, self.seconds = {}, 0, 0
    local layer = display.newLayer():addTo(self)
    for row = 1, SIDE do
        self.lanterns[row] = {}
        for column = 1, SIDE do
            local lantern = Lantern.new(math.random() < 0.5)
            self.lanterns[row][column] = lantern:pos(column * SPACING, row * SPACING):addTo(layer)
        end
    end
    self.label = cc.ui.UILabel.new({ text = "", size = 32 }):pos(640, 560):addTo(self)
    layer:setTouchEnabled(true)
    layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(self, self.onTouch))
    self:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, handler(self, self.onFrame))
    self:scheduleUpdate()
end

function Board:onTouch(event)
    local row, column = math.round(event.y / SPACING), math.round(event.x / SPACING)
    for _, step in ipairs({ { 0, 0 }, { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } }) do
        local lantern = (self.lanterns[row + step[1]] or {})[column + step[2]]
        if lantern then
            lantern:turn()
        end
    end
    self.moves = self.moves + 1
    print("moves", self.moves)
end

function Board:onFrame(elapsed)
    self.seconds = self.seconds + elapsed
    self.label:setString(string.format("%d moves, %d s", self.moves, self.seconds))
end

local title = display.newScene("Title")
local start = cc.ui.UIPushButton.new("button.png"):pos(270, 270):addTo(title)
start:onButtonClicked(function()
    display.replaceScene(Board.new(), "fade", 0.4)
end)
return title
