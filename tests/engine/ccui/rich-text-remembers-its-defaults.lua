-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
-- with: tests/fixtures/widgets
local show = require("tools").show

local text = ccui.RichText:create()
-- prints: Verdana 12 #ffffff #0000FF
print(text:getFontFace(), text:getFontSize(), text:getFontColor(), text:getAnchorFontColor())
text:setFontFace("Arial"):setFontSize(30):setFontColor("#f80"):setAnchorFontColor("#10203040")
-- prints: Arial 30 (255,136,0) (16,32,48)
print(
    show(text:getFontFace(), text:getFontSize(), text:getFontColor3B(), text:getAnchorFontColor3B())
)
-- prints: (255,255,255) #0102ff
print(show(text:color3BWithString("red"), text:stringWithColor3B(cc.c3b(1, 2, 255))))
-- prints: #01020310 nil
print(text:stringWithColor4B(cc.c4b(1, 2, 3, 16)), next(text:getDefaults()))

text:setAnchorTextBold(true)
    :setAnchorTextItalic(true)
    :setAnchorTextDel(true)
    :setAnchorTextUnderline(true)
print(text:isAnchorTextBoldEnabled(), text:isAnchorTextItalicEnabled()) -- prints: true true
print(text:isAnchorTextDelEnabled(), text:isAnchorTextUnderlineEnabled()) -- prints: false true

-- A link has one effect at a time.
text:setAnchorTextOutline(true, cc.c3b(1, 1, 1), 2)
    :setAnchorTextShadow(true, cc.c3b(2, 2, 2), cc.size(3, 4), 5)
-- prints: false (1,1,1) 2
print(
    show(
        text:isAnchorTextOutlineEnabled(),
        text:getAnchorTextOutlineColor3B(),
        text:getAnchorTextOutlineSize()
    )
)
-- prints: true (2,2,2) (3,4)
print(
    show(
        text:isAnchorTextShadowEnabled(),
        text:getAnchorTextShadowColor3B(),
        text:getAnchorTextShadowOffset()
    )
)
text:setAnchorTextGlow(false, cc.c3b(6, 6, 6))
    :setDefaults({ KEY_ANCHOR_TEXT_STYLE = "VALUE_TEXT_STYLE_GLOW" })
-- prints: true (6,6,6) 5
print(
    show(
        text:isAnchorTextGlowEnabled(),
        text:getAnchorTextGlowColor3B(),
        text:getAnchorTextShadowBlurRadius()
    )
)
