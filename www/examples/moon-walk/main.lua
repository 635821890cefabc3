local Level = require("Level")
local findRoute = require("findRoute")

local ARROWS = {
    [cc.KeyCode.KEY_LEFT_ARROW] = cc.p(-1, 0),
    [cc.KeyCode.KEY_RIGHT_ARROW] = cc.p(1, 0),
    [cc.KeyCode.KEY_UP_ARROW] = cc.p(0, -1),
    [cc.KeyCode.KEY_DOWN_ARROW] = cc.p(0, 1),
}

local MoonWalk = class("MoonWalk", cc.Scene)

function MoonWalk:ctor()
    local level = Level:create("base.tmx"):addTo(self)
    self.level = level
    self.cell = level:cellAt(level:getObjectGroup("places"):getObject("start"))
    self.hero = display.newSprite("hero.png"):move(level:middleOf(self.cell)):addTo(level, 10)
    self.hero:setScale(0.7)
    level:runAction(cc.Follow:create(self.hero, level:getBoundingBox()))

    cc.LayerColor:create(cc.c4b(13, 16, 38, 210), display.width, 52):move(0, 588):addTo(self)
    self.label = cc.Label:createWithSystemFont("", "Arial", 26):move(display.cx, 614):addTo(self)
    self.label:setString("Find the crystals. Tap to walk, or use the arrow keys.")
    self:listen()
end

function MoonWalk:listen()
    local touches = cc.EventListenerTouchOneByOne:create()
    touches:registerScriptHandler(function(touch)
        -- The map scrolls, so a point of the screen is not a point of the map.
        self:walkTo(self.level:cellAt(self.level:convertTouchToNodeSpace(touch)))
        return true
    end, cc.Handler.EVENT_TOUCH_BEGAN)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(touches, self)

    local keys = cc.EventListenerKeyboard:create()
    keys:registerScriptHandler(function(key)
        if ARROWS[key] then
            self:walkTo(cc.pAdd(self.cell, ARROWS[key]))
        end
    end, cc.Handler.EVENT_KEYBOARD_PRESSED)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(keys, self)
end

function MoonWalk:walkTo(goal)
    self.route = findRoute(self.level, self.cell, goal)
    if not self.isWalking then
        self:step()
    end
end

function MoonWalk:step()
    local cell = table.remove(self.route, 1)
    self.isWalking = cell ~= nil
    if not cell then
        return
    end
    if cell.x ~= self.cell.x then
        self.hero:setFlippedX(cell.x < self.cell.x)
    end
    self.cell = cell
    local move = cc.MoveTo:create(0.13, self.level:middleOf(cell))
    self.hero:runAction(cc.Sequence:create(move, cc.CallFunc:create(handler(self, self.arrive))))
end

function MoonWalk:arrive()
    if self.level:kindAt(self.cell) == "crystal" then
        self.level.things:removeTileAt(self.cell)
        local left = self.level:count("crystal")
        self.label:setString(left > 0 and "Crystals left: " .. left or "You found them all!")
        print("crystal at", self.cell.x, self.cell.y)
    end
    self:step()
end

return MoonWalk
