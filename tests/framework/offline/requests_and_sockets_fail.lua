-- run: --dialect cocos3 --frames 3
-- run: --dialect quick3 --frames 3
local request, aborted = cc.XMLHttpRequest:new(), cc.XMLHttpRequest:new()
print(tolua.type(request), request.readyState) -- prints: cc.XMLHttpRequest 0
request.responseType = cc.XMLHTTPREQUEST_RESPONSE_JSON
request:open("GET", "http://example.invalid/scores")
request:setRequestHeader("Accept", "*/*")
request:registerScriptHandler(function()
    print(request.readyState, request.status, request.response, request:getResponseHeader("Date"))
end)
request:send()

aborted:open("POST", "http://example.invalid/scores")
aborted:registerScriptHandler(error)
aborted:send("points=3")
aborted:abort()

local socket = cc.WebSocket:create("ws://example.invalid")
for _, name in ipairs({ "OPEN", "MESSAGE", "CLOSE", "ERROR" }) do
    socket:registerScriptHandler(function()
        print(name)
    end, cc["WEBSOCKET_" .. name])
end
socket:sendString("hello")
print(socket:getReadyState() == cc.WEBSOCKET_STATE_CONNECTING) -- prints: true
-- prints: 1 0 nil nil
-- prints: ERROR
-- prints: CLOSE
