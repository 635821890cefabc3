-- run: --dialect quick3 --frames 1
local node = display.newNode()
node:setTouchEnabled(true)
node:removeTouchEvent()
print(node:isTouchEnabled()) -- prints: false

node:setTouchEnabled(true)
node:addNodeEventListener(cc.NODE_TOUCH_EVENT, print)
node:setKeypadEnabled(true)
node:addNodeEventListener(cc.KEYPAD_EVENT, print)
node:removeAllNodeEventListeners()
print(node:isTouchEnabled(), node:isKeypadEnabled()) -- prints: false false
