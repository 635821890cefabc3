-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local sprite = cc.Sprite:create("hero.png")
print(type(sprite.setPosition), type(cc.Node.setPosition), cc.Sprite.setPosition) -- prints: function function nil

-- The same goes for a table that inherits from one.
print(setmetatable({}, { __index = cc.Sprite }).setTag) -- prints: nil

-- A class that overrides a method in C++ has it in its own table.
print(type(cc.MenuItemSprite.selected), cc.MenuItemImage.selected) -- prints: function nil
