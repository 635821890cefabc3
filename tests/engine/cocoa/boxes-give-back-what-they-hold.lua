-- run: --dialect quick2 --frames 1
print(CCInteger:create(7.9):getValue(), CCFloat:create(0.5):getValue()) -- prints: 7 0.5
print(CCDouble:create(0.1):getValue(), CCBool:create(true):getValue()) -- prints: 0.1 true

local text = CCString:create("-1.5")
print(text:length(), text:uintValue(), text:doubleValue()) -- prints: 4 4294967295 -1.5
print(text:boolValue(), CCString:create("false"):boolValue()) -- prints: true false
print(text:compare("-1.5"), text:compare("a") < 0) -- prints: 0 true
print(text:isEqual(CCString:create("-1.5")), text:isEqual(CCInteger:create(1))) -- prints: true false
