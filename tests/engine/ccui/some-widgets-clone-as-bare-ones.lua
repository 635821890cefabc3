-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local function describe(widget)
    local copy = widget:clone()
    print(tolua.type(copy), copy:getContentSize().width, copy:isTouchEnabled())
end
describe(ccui.RichText:create()) -- prints: ccui.Widget 0 false
describe(ccui.TabControl:create()) -- prints: ccui.Widget 200 false
describe(ccui.TabHeader:create("Tab", "coin.png", "star.png")) -- prints: ccui.Widget 64 true
describe(ccui.EditBox:create(cc.size(100, 40), "button.png")) -- prints: ccui.Widget 100 true
