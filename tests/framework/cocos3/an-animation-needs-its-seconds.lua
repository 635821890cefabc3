-- run: --dialect cocos3
local frames = { display.newSprite("coin.png"):getSpriteFrame() }
print(display.newAnimation(frames, 0.5):getDuration()) -- prints: 0.5
display.newAnimation(frames, nil) -- error: display.newAnimation() - invalid parameters
