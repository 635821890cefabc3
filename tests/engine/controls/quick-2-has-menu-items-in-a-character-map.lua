-- run: --dialect quick2 --frames 1
-- Three cells of 16 by 32 points, cut from any picture.
local item = cc.MenuItemAtlasFont:create("012", "hero.png", 16, 32, string.byte("0"))
local size = item:getContentSize()
print(tolua.type(item), size.width, size.height) -- prints: CCMenuItemAtlasFont 48 32
