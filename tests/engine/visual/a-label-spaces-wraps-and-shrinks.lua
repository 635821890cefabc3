-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local function label(text)
    return cc.Label:createWithBMFont("letters.fnt", text)
end
local function show(shown)
    local size = shown:getContentSize()
    print(size.width, size.height, shown:getStringNumLines())
end

show(label("AB\nAB\n")) -- prints: 24 60 3
show(label(""):setDimensions(100, 50)) -- prints: 0 0 0
local spaced = label("AA\nB"):setLineSpacing(5):setAdditionalKerning(2)
show(spaced) -- prints: 28 45 2
print(spaced:getLineSpacing(), spaced:getAdditionalKerning()) -- prints: 5 2

local wrapped = label("AA AA AA"):setMaxLineWidth(60)
show(wrapped) -- prints: 54 40 2
show(wrapped:enableWrap(false)) -- prints: 84 20 1
print(wrapped:isWrapEnabled(), wrapped:getMaxLineWidth(), wrapped:getOverflow()) -- prints: false 60 0
show(label("AAA AAAA"):setMaxLineWidth(70):setLineBreakWithoutSpace(true)) -- prints: 66 40 2

-- Too many lines are cut off, but still counted.
local boxed = label("AA AA AA"):setWidth(30):setHeight(25)
show(boxed) -- prints: 30 25 3
print(boxed:getWidth(), boxed:getHeight()) -- prints: 30 25
show(boxed:setOverflow(cc.LabelOverflow.RESIZE_HEIGHT)) -- prints: 30 60 3

local shrunk = label("A\nA"):setDimensions(100, 30):setOverflow(cc.LabelOverflow.SHRINK)
show(shrunk) -- prints: 100 30 2
print(shrunk:getBMFontSize(), shrunk:getRenderingFontSize()) -- prints: 12 12
show(label("AA"):setBMFontSize(32)) -- prints: 48 40 1
