-- What `socket.tcp()` makes. Every attempt to connect fails at once.

---@class Tcp
---@field private isClosed boolean?
local Tcp = {}
Tcp.__index = Tcp

local NOT_CONNECTED, CLOSED = "Socket is not connected", "closed"

---@return Tcp
function Tcp.new()
    return setmetatable({}, Tcp)
end

---@param address string a host's name, or its four numbers
---@param _ integer the port
---@return nil succeeded
---@return string problem
function Tcp:connect(address, _)
    if address == "localhost" or address:find("^127%.[%d.]+$") then
        return nil, self.isClosed and CLOSED or "connection refused"
    elseif address:find("^[%d.]+$") then
        return nil, self.isClosed and CLOSED or "Network is unreachable"
    end
    return nil, "host or service not provided, or not known"
end

---@return nil lastByte
---@return string problem
---@return integer bytesSent
function Tcp:send()
    return nil, self.isClosed and CLOSED or NOT_CONNECTED, 0
end

---@return nil text
---@return string problem
---@return string partialText
function Tcp:receive()
    return nil, self.isClosed and CLOSED or NOT_CONNECTED, ""
end

---@return 1 succeeded
function Tcp:close()
    self.isClosed = true
    return 1
end

-- With no connection, these have nothing to change.
for _, name in ipairs({ "setoption", "settimeout", "shutdown" }) do
    Tcp[name] = function()
        return 1
    end
end

return require("moonlens.unsupported")(Tcp, "socket.tcp()", {
    "accept",
    "bind",
    "getpeername",
    "getsockname",
    "getstats",
    "listen",
})
