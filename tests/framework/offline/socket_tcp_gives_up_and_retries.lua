-- Confirmed with quick 3.3's own SocketTCP.lua.
-- run: --frames 170
-- run: --frames 170 --dialect quick2
local SocketTCP = require("framework.cc.net.init").SocketTCP
assert(math.abs(SocketTCP.getTime() - os.time()) < 1)

local connection = SocketTCP.new("example.com", 80, true)
connection:setName("chat"):setTickTime(0.25):setConnFailTime(0.5):setReconnTime(0.5)
assert(select(2, pcall(connection.send, connection, "hi")):find("chat is not connected."))

local started, failures = os.clock(), 0
for _, name in ipairs({ "CONNECTED", "CONNECT_FAILURE", "DATA", "CLOSE", "CLOSED" }) do
    connection:addEventListener(SocketTCP["EVENT_" .. name], function(event)
        print(event.name, math.floor((os.clock() - started) * 2) / 2)
    end)
end
connection:addEventListener(SocketTCP.EVENT_CLOSE, function()
    failures = failures + 1
    connection.isRetryConnect = failures < 2
end)
connection:connect()
-- prints: SOCKET_TCP_CLOSE 0.5
-- prints: SOCKET_TCP_CONNECT_FAILURE 0.5
-- prints: [INFO] chat._reconnect
-- prints: SOCKET_TCP_CLOSE 1.5
-- prints: SOCKET_TCP_CONNECT_FAILURE 1.5

require("framework.scheduler").performWithDelayGlobal(
    handler(connection, connection.disconnect),
    2.6
)
-- prints: SOCKET_TCP_CLOSED 2.5
