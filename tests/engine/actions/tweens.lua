local function at(action, t, prepare)
    local node = cc.Sprite:create()
    if prepare then
        prepare(node)
    end
    action:startWithTarget(node)
    action:update(t)
    return node
end
local function setting(setter, ...)
    local values = { ... }
    return function(node)
        node[setter](node, unpack(values))
    end
end

print(at(cc.MoveTo:create(1, cc.p(100, 0)), 0.5, setting("setPosition", 20, 40)):getPosition()) -- prints: 60 20
print(at(cc.JumpBy:create(1, cc.p(80, 0), 50, 2), 0.25):getPosition()) -- prints: 20 50
local curve = { cc.p(0, 80), cc.p(80, 80), cc.p(80, 0) }
print(at(cc.BezierBy:create(1, curve), 0.5):getPosition()) -- prints: 40 60
print(at(cc.BezierBy:create(1, curve):reverse(), 1):getPosition()) -- prints: -80 0
local points = { cc.p(0, 0), cc.p(10, 40), cc.p(50, 0) }
print(at(cc.CatmullRomTo:create(1, points), 0.5):getPosition()) -- prints: 10 40
print(at(cc.CardinalSplineBy:create(1, points, 0):reverse(), 1):getPosition()) -- prints: -50 0

-- RotateTo takes the shorter way, but corrects by one turn at most.
print(at(cc.RotateTo:create(1, 270), 1):getRotation()) -- prints: -90
print(at(cc.RotateTo:create(1, 720), 1):getRotation()) -- prints: 360
print(at(cc.RotateTo:create(1, 0), 0.5, setting("setRotation", 400)):getRotation()) -- prints: 20
print(at(cc.ScaleBy:create(1, 3), 0.5, setting("setScale", 2)):getScale()) -- prints: 4
print(at(cc.ScaleBy:create(1, 4):reverse(), 1):getScale()) -- prints: 0.25
print(at(cc.SkewBy:create(1, 10, 30), 0.5):getSkewY()) -- prints: 15

print(at(cc.FadeOut:create(1), 0.5, setting("setOpacity", 101)):getOpacity()) -- prints: 50
print(at(cc.TintBy:create(1, 11, 0, 0), 1):getColor().r) -- prints: 10
print(at(cc.Blink:create(1, 2), 0.2):isVisible(), at(cc.Blink:create(1, 2), 0.4):isVisible()) -- prints: false true
print(at(cc.FlipX:create(false):reverse(), 1):isFlippedX()) -- prints: true

-- A move from outside shifts the whole route.
local move = cc.MoveBy:create(1, cc.p(100, 0))
local node = at(move, 0.5)
node:setPositionX(1050)
move:update(1)
print(node:getPositionX()) -- prints: 1100

-- A quarter turn of the camera leaves a card edge on.
local card =
    at(cc.OrbitCamera:create(1, 1, 0, 0, 120, 0, 0), 0.5, setting("setContentSize", 100, 40))
print(math.floor(card:getBoundingBox().width + 0.5), card:getBoundingBox().height) -- prints: 50 40

cc.ScaleTo:create(1, 2):reverse() -- error: reverse() not supported in ScaleTo
