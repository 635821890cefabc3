-- error: Invalid spriteFrameName: absent.png
cc.Sprite:createWithSpriteFrameName("absent.png")
