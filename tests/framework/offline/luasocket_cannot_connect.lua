-- From LuaSocket's source, as the engine links it in.
-- run: --dialect cocos3
-- run: --dialect quick3
-- run: --dialect quick2
assert(rawget(_G, "socket") == nil)
local socket = require("socket")
assert(rawget(_G, "socket") == socket)

print(socket.connect("example.com", 80)) -- prints: nil host or service not provided, or not known

local tcp = socket.tcp()
print(tcp:settimeout(1)) -- prints: 1
print(tcp:connect("192.0.2.1", 80)) -- prints: nil Network is unreachable
print(tcp:send("hello")) -- prints: nil Socket is not connected 0
print(tcp:close()) -- prints: 1
print((select(2, tcp:receive("*l")))) -- prints: closed
print(socket.tcp():connect("127.0.0.1", 80)) -- prints: nil connection refused
