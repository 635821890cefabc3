-- run: --dialect quick2 --frames 0
local label = CCLabelTTF:create("moon", "Arial", 20)
label:setFlipX(true)
print(label:isFlipX(), label:isFlipY()) -- prints: true false
