-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3
local panel = ccui.Layout:create()
panel.note = "Lua's own"
local title = ccui.Text:create("one", "Arial", 20):setName("title"):addTo(panel)
display.newSprite("coin.png"):addTo(panel)

local copy = panel:clone()
title:setString("two")
assert(copy.note == nil and copy:getChildrenCount() == 1)
assert(ccui.Helper:seekWidgetByName(copy, "title"):getString() == "one")
