-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
local function coin(panel, parameter)
    local image = ccui.ImageView:create("coin.png"):addTo(panel)
    return parameter and image:setLayoutParameter(parameter) or image
end
local function isAt(node, x, y)
    return node:getPositionX() == x and node:getPositionY() == y
end

local column = ccui.VBox:create(cc.size(200, 300))
local right = ccui.LinearLayoutParameter:create():setGravity(ccui.LinearGravity.right)
right:setMargin({ left = 0, top = 10, right = 4, bottom = 0 })
local first, second = coin(column), coin(column, right)
column:forceDoLayout()
assert(isAt(first, 32, 268) and isAt(second, 168, 194))

local box = ccui.RelativeBox:create(cc.size(200, 300))
local below = ccui.RelativeLayoutParameter:create():setRelativeToWidgetName("middle")
local middle = ccui.RelativeLayoutParameter:create():setRelativeName("middle")
local follower = coin(box, below:setAlign(ccui.RelativeAlign.locationBelowCenter))
local leader = coin(box, middle:setAlign(ccui.RelativeAlign.centerInParent))
box:forceDoLayout()
assert(isAt(leader, 100, 150) and isAt(follower, 100, 86))
