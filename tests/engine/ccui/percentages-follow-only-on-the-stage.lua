-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local tools = require("tools")
local show = tools.show

tools.stage(function(scene)
    local panel = tools.panel(400, 200)
    local free, bound = tools.panel(100, 100), tools.panel(100, 100)
    free:setPositionPercent(cc.p(0.5, 0.5)):setSizePercent(cc.p(0.5, 0.25))
    bound:setPositionPercent(cc.p(0.5, 0.5)):setSizePercent(cc.p(0.5, 0.25))
    bound:setPositionType(ccui.PositionType.percent):setSizeType(ccui.SizeType.percent)
    scene:addChild(panel:addChild(free):addChild(bound))
    print(show(free:getPositionType(), free:getSizeType(), free:getPosition())) -- prints: 0 0 0 0
    print(show(free:getSizePercent(), free:getPositionPercent())) -- prints: (0.25,0.5) (0,0)
    print(show(bound:getContentSize(), bound:getPosition())) -- prints: (200,50) 200 100

    -- On the stage, a percentage takes effect once whatever its type.
    free:setPositionPercent(cc.p(0.5, 0.5))
    bound:setPosition(cc.p(100, 20))
    panel:setContentSize(800, 400)
    print(show(free:getPositionPercent(), free:getPosition())) -- prints: (0.25,0.25) 200 100
    print(show(bound:getContentSize(), bound:getPosition())) -- prints: (400,100) 200 40
    print(show(bound:updateSizeAndPosition(cc.size(40, 40)):getContentSize())) -- prints: (20,10)

    -- A bare widget prefers its natural size, which is the one that it has.
    local bare = ccui.Widget:create():setSizeType(ccui.SizeType.percent):setSizePercent(cc.p(1, 1))
    panel:addChild(bare)
    print(show(bare:getContentSize(), bare:getCustomSize())) -- prints: (0,0) (800,400)
end)
