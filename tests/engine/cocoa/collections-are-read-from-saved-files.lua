-- run: --dialect quick2 --frames 1
-- CCString and CCDictionary read through CCFileUtils, which opens any full path.
local path = device.writablePath .. "hero.plist"
io.writefile(path, "<plist><dict><key>name</key><string>Luna</string></dict></plist>")
print(CCString:createWithContentsOfFile(path):getCString():sub(1, 7)) -- prints: <plist>
print(CCDictionary:createWithContentsOfFile(path):valueForKey("name"):getCString()) -- prints: Luna
