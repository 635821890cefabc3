-- run: --dialect quick2
local text = CCString:create(" -2e3 coins")
print(text:intValue(), text:floatValue()) -- prints: -2 -2000
print(CCString:create("0x10"):intValue()) -- prints: 0
