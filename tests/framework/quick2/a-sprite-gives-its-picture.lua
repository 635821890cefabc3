-- run: --dialect quick2
local sprite = display.newSprite("button.png", 30, 40)
local image = sprite:getCCImage()
print(image:getWidth(), image:getHeight()) -- prints: 180 64
print(sprite:getAnchorPoint().x, sprite:getPosition()) -- prints: 0.5 30 40
