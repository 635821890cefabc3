local SPEED, MARGIN = 900, 48
local ARROWS = { [cc.KeyCode.KEY_LEFT_ARROW] = -1, [cc.KeyCode.KEY_RIGHT_ARROW] = 1 }

local Player = class("Player", function()
    return display.newSprite("hero.png", display.cx, 70)
end)

function Player:ctor()
    self.goal = display.cx
    self:listenToTouches()
    self:listenToKeys()
    self:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, handler(self, self.update))
    self:scheduleUpdate()
end

-- The engine's own listeners test no area, so this hears touches anywhere on the screen.
function Player:listenToTouches()
    local function follow(touch)
        self.goal = touch:getLocation().x
        return true
    end
    local listener = cc.EventListenerTouchOneByOne:create()
    listener:registerScriptHandler(follow, cc.Handler.EVENT_TOUCH_BEGAN)
    listener:registerScriptHandler(follow, cc.Handler.EVENT_TOUCH_MOVED)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, self)
end

function Player:listenToKeys()
    local listener = cc.EventListenerKeyboard:create()
    listener:registerScriptHandler(function(key)
        if ARROWS[key] then
            self.key, self.goal = key, display.cx + ARROWS[key] * display.width
        end
    end, cc.Handler.EVENT_KEYBOARD_PRESSED)
    listener:registerScriptHandler(function(key)
        if key == self.key then
            self.goal = self:getPositionX()
        end
    end, cc.Handler.EVENT_KEYBOARD_RELEASED)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, self)
end

function Player:update(seconds)
    local x, reach = self:getPositionX(), SPEED * seconds
    local step = cc.clampf(self.goal - x, -reach, reach)
    self:setPositionX(cc.clampf(x + step, MARGIN, display.width - MARGIN))
end

return Player
