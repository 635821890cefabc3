function CCNodeExtend:describe()
    return "a " .. tolua.type(self)
end

local scene = display.newScene()

local function newStar()
    local star = CCSprite:create("star.png")
    CCNodeExtend.extend(star)
    star:setPosition(display.cx, display.cy)
    scene:addChild(star)
    return star
end

local star = newStar()
print(star.describe ~= nil)

return scene
