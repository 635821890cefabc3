-- run: --dialect cocos3 --frames 1
-- Confirmed on cocos2d-x 3.17.2.
local files = cc.FileUtils:getInstance()
local path = files:getWritablePath() .. "menu.plist"
files:writeStringToFile(
    [[<plist><dict>
    <key>salt & pepper</key><string>one &nbsp; two &lt; three</string>
</dict></plist>]],
    path
)
print(files:getValueMapFromFile(path)["salt & pepper"]) -- prints: one &nbsp; two < three
