-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
local function size(xml, defaults)
    local text = ccui.RichText:createWithXML(xml, defaults or {})
    text:ignoreContentAdaptWithSize(false):setContentSize(100, 0):formatText()
    return text:getContentSize().height
end

local coin = "<img src='coin.png' width='40' height='30'/>"
-- prints: 30 60 60
print(
    size(coin .. " " .. coin),
    size("<b>" .. coin:rep(3) .. "</b>"),
    size(coin .. "<br/>" .. coin)
)
print(size("<br/>", { KEY_FONT_SIZE = 50, KEY_VERTICAL_SPACE = 7 })) -- prints: 107
-- prints: nil
print(ccui.RichText:createWithXML("<b>open", {})) -- warns: the XML of a ccui.RichText cannot be read
print(ccui.RichText:create():initWithXML("<unknown>a &amp; b &nbsp;</other>", {})) -- prints: true
