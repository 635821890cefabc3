-- run: --dialect quick3 --frames 1
-- with: tests/fixtures/art
local sprite = display.newGraySprite("hero.png") -- warns: filters are not drawn
print(tolua.type(sprite), tolua.type(sprite:getFilter())) -- prints: cc.FilteredSpriteWithOne cc.GrayFilter
sprite:clearFilter()
print(#sprite:getFilters(), sprite:getContentSize().width) -- prints: 0 96

local all = {}
for name in
    ([[Gray RGB Hue Brightness Saturation Contrast Exposure Gamma Haze HBlur VBlur
    GaussianHBlur GaussianVBlur ZoomBlur MotionBlur Sharpen Mask DropShadow Sepia Test Custom]]):gmatch(
        "%S+"
    )
do
    local Class = cc[name .. "Filter"]
    Class:new():setParameter(1)
    all[#all + 1] = Class:create()
end
print(#display.newFilteredSprite("hero.png", all):getFilters()) -- prints: 21

display.addSpriteFrames("sheet.plist", "sheet.png")
for _, Class in ipairs({ cc.FilteredSpriteWithOne, cc.FilteredSpriteWithMulti }) do
    local plain = Class:createWithSpriteFrameName("zero")
    assert(Class:createWithSpriteFrame(plain:getSpriteFrame()):getContentSize().width == 60)
    assert(tolua.type(Class:createWithTexture(plain:getTexture())) == tolua.type(plain))
end
filter.newFilter("RGB", { 1 }) -- error: the parameters have a wrong amount! Expect 3, get 1.
