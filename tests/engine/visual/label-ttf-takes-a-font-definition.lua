-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local function show(label)
    local it = label:getTextDefinition()
    print(
        "<" .. it.fontName .. ">",
        it.fontSize,
        it.fontAlignmentH,
        it.fontAlignmentV,
        it.fontFillColor.g
    )
    print(
        it.fontDimensions.width,
        it.shadowEnabled,
        it.shadowOpacity,
        it.strokeColor.r,
        label:getString()
    )
end
local label = cc.LabelTTF:createWithFontDefinition("Hi", {})
show(label)
-- prints: <> 32 0 0 255
-- prints: 0 false 0 0 Hi

label:setTextDefinition({
    fontName = "Courier",
    fontSize = 20.7,
    fontAlignmentH = cc.TEXT_ALIGNMENT_RIGHT,
    fontAlignmentV = cc.VERTICAL_TEXT_ALIGNMENT_CENTER,
    fontFillColor = cc.c3b(1, 2, 3),
    fontDimensions = cc.size(200, 50),
    shadowEnabled = true,
})
show(label)
-- prints: <Courier> 20 2 1 2
-- prints: 200 false 0 0 Hi
print(label:getFontName(), label:getFontSize(), label:getContentSize().height) -- prints: Courier 20 50

print(label:initWithStringAndTextDefinition("Bye", { fontSize = 10 })) -- prints: true
print(label:getString(), label:getFontSize(), label:getDimensions().width) -- prints: Bye 10 0
