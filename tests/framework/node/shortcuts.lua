local scene = display.newScene()
local node =
    display.newNode():zorder(3):addTo(scene, nil, 9):size(40, 20):align(display.RIGHT_TOP, 100, 50)
assert(
    node:getLocalZOrder() == 3 and scene:getChildByTag(9) == node and node:getBoundingBox().x == 60
)
assert(
    node:scale(2):rotation(0):opacity(7):hide():show():center() == node
        and node:getPositionX() == 480
)

local box = node:getCascadeBoundingBox()
assert(box.origin.x == 400 and box.size.width == 80 and box:containsPoint(cc.p(480, 320)))

node:moveTo(0.2, 10):fadeIn(0.2):scaleBy(0.2, 2):performWithDelay(function(target)
    print(target:getPosition()) -- prints: 10 320
    print(target:getOpacity(), target:getScale()) -- prints: 255 4
    assert(select("#", target:removeSelf()) == 0)
end, 0.3)
display.replaceScene(scene)
