-- run: --frames 12
local item = cc.MenuItemFont:create("Play")
assert(item:getFontSizeObj() == 32 and item:getFontNameObj() == "Marker Felt")
local width = item:getContentSize().width
assert(item:setString("Play again"):getContentSize().width > width)

local director = cc.Director:getInstance()
director:runWithScene(cc.Scene:create():addChild(cc.Menu:create(item)))
item:selected()
director:getScheduler():scheduleScriptFunc(function()
    print(("%.2f"):format(item:getScale())) -- prints: 1.20
    print(item:activate():getScale()) -- prints: 1
end, 0.16, false)
