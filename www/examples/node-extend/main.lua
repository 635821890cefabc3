-- Every extended node finds this, even one that was extended earlier.
function CCNodeExtend:hop()
    self:runAction(CCJumpBy:create(0.5, ccp(0, 0), 70, 1))
end

local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)

local function write(text, size, x, y)
    local label = CCLabelTTF:create(text, "Arial", size)
    label:setPosition(x, y)
    scene:addChild(label)
    return label
end

local function describe(sprite)
    local peer = tolua.getpeer(sprite)
    return string.format("peer: %s\nhop: %s", type(peer), type(sprite.hop))
end

local function addCard(title, sprite, x)
    display.newScale9Sprite("panel.png", x, 300, CCSize(400, 440)):addTo(scene)
    write(title, 28, x, 470)
    local status = write(describe(sprite), 30, x, 150)

    sprite:setPosition(x, 300)
    sprite:setScale(1.5)
    sprite:setTouchEnabled(true)
    sprite:addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
        if not sprite.hop then
            CCNodeExtend.extend(sprite)
            status:setString(describe(sprite))
            print("extended", getmetatable(tolua.getpeer(sprite)) == CCNodeExtend)
        end
        sprite:hop()
    end)
    scene:addChild(sprite)
end

write("Tap a sprite to make it hop", 36, display.cx, 580)
addCard("CCNodeExtend.extend(...)", CCNodeExtend.extend(CCSprite:create("hero.png")), 250)
addCard("CCSprite:create(...)", CCSprite:create("enemy.png"), 710)

return scene
