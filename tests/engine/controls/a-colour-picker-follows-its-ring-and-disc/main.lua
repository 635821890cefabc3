-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 8 --tap 290,375@2 --tap 310,290@5
local scene, picker = cc.Scene:create(), cc.ControlColourPicker:create()
local ring, disc = picker:getHuePicker(), picker:getcolourPicker()
local function show(...)
    print(string.format(("%.1f "):rep(select("#", ...)):sub(1, -2), ...))
end
picker:setPosition(300, 300)
scene:addChild(picker)
show(picker:getContentSize().width, ring:getStartPos().x, disc:getStartPos().y)
picker:setColor(cc.c3b(40, 200, 120))
show(ring:getHue(), disc:getSaturation(), disc:getBrightness(), ring:getSlider():getPosition())
show(disc:getBackground():getColor().g, disc:getSlider():getPosition())
picker:registerControlEventHandler(function()
    local color = picker:getColor()
    show(color.r, color.g, color.b)
end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)

local other, holder = cc.ControlColourPicker:new(), cc.Node:create()
print(other:init())
local ownRing = cc.ControlHuePicker:create(holder, cc.p(1, 2))
local ownDisc = cc.ControlSaturationBrightnessPicker:create(holder, cc.p(1, 2))
print(cc.ControlHuePicker:new():initWithTargetAndPos(holder, cc.p(0, 0)))
print(cc.ControlSaturationBrightnessPicker:new():initWithTargetAndPos(holder, cc.p(0, 0)))
ownRing:setHue(72)
show(holder:getChildrenCount(), ownRing:getHuePercentage(), ownDisc:getOverlay():getPositionY())
ownRing:setHuePercentage(0.5)
other:setColor(cc.c3b(255, 0, 0))
other:hueSliderValueChanged(ownRing, 256)
show(other:getColor().r, other:getColor().g, other:getColor().b)
other:colourSliderValueChanged(ownDisc, 256)
other:setHuePicker(ownRing)
other:setcolourPicker(ownDisc)
other:setBackground(ownDisc:getShadow())
ownRing:setBackground(other:getBackground())
ownRing:setSlider(ownRing:getBackground())
other:setEnabled(false)
show(other:getColor().g, ownDisc:getShadow():getOpacity())
return scene
-- prints: 200.0 -92.0 -72.0
-- prints: 150.0 0.8 0.8 63.0 -39.5
-- prints: 255.0 -23.0 17.9
-- prints: true
-- prints: true
-- prints: true
-- prints: 12.0 0.2 2.0
-- prints: 0.0 255.0 255.0
-- prints: 0.0 128.0
-- prints: 135.0 40.0 200.0
-- prints: 85.0 66.0 98.0
