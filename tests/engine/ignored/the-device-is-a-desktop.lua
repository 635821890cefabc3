-- run: --dialect cocos3
cc.Device:setKeepScreenOn(true)
cc.Device:vibrate(0.1) -- warns: cc.Device:vibrate has no effect
cc.Device:setAccelerometerEnabled(true) -- warns: cc.Device:setAccelerometerEnabled has no effect
cc.Device:setAccelerometerInterval(1) -- warns: cc.Device:setAccelerometerInterval has no effect
print(cc.Device:getDPI(), cc.Application:getInstance():getVersion()) -- prints: 96 1.0
print(cc.UserDefault:getXMLFilePath()) -- prints: /writable/UserDefault.xml

local window = cc.Director:getInstance():getOpenGLView()
window:setViewName("Game"):setIMEKeyboardState(true):setCursorVisible(true)
window:setCursorVisible(false) -- warns: the pointer always shows
