-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local frames = { display.newSprite("coin.png"):getSpriteFrame() }
print(display.newAnimation(frames, 0.5):getDuration()) -- prints: 0.5
display.newAnimation(frames, nil) -- error: display.newAnimation() - invalid parameters
