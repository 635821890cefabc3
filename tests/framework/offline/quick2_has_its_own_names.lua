-- run: --dialect quick2 --frames 3
local updater = AssetsManager:new("http://example.invalid/a.zip", "http://example.invalid/v", "")
updater:registerScriptHandler(print)
updater:update()
print(updater:checkUpdate()) -- prints: false

local socket = WebSocket:create("ws://example.invalid")
socket:registerScriptHandler(function()
    print(socket:getReadyState() == kStateClosed)
end, kWebSocketScriptHandlerClose)
socket:sendTextMsg("hello")
-- prints: errorNetwork
-- prints: true
