-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local director = cc.Director:getInstance()
print(director:getClearColor().r, director:setClearColor(cc.c4f(1, 0, 0, 1)):getClearColor().r) -- prints: 0 1
print(director:getSafeAreaRect().width, director:getOpenGLView():getSafeAreaRect().height) -- prints: 960 640
print(math.floor(director:getZEye())) -- prints: 554
