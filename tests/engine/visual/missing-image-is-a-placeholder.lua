local sprite = display.newSprite("absent.png") -- warns: cannot load the image "absent.png": there is no such file
assert(sprite:getContentSize().width == 64)
assert(cc.Label:createWithTTF("text", "absent.ttf", 20) == nil) -- warns: cannot load the font "absent.ttf"
