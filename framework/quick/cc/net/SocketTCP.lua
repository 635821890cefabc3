-- A connection that reports through events. Moonlens is offline, so an attempt always runs out of
-- time: the listeners hear EVENT_CLOSE, and then EVENT_CONNECT_FAILURE.

local scheduler = require("framework.scheduler")
local socket = require("socket")

---@class cc.net.SocketTCP : Class
local SocketTCP = class("SocketTCP")

for _, word in ipairs({ "CONNECTED", "CONNECT_FAILURE", "DATA", "CLOSE", "CLOSED" }) do
    SocketTCP["EVENT_" .. word] = "SOCKET_TCP_" .. word
end

SocketTCP.getTime = socket.gettime

---In seconds. As in quick, to set one of these on a connection is to set it on them all.
local timing = { tick = 0.1, giveUp = 3, retry = 5 }

---@param host string?
---@param port integer?
---@param retries boolean? whether another attempt follows each that fails
function SocketTCP:ctor(host, port, retries)
    self.name, self.isConnected = "SocketTCP", false
    self.host, self.port, self.isRetryConnect = host, port, retries
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
end

---@param name string for the log and for errors
---@return self
function SocketTCP:setName(name)
    self.name = name
    return self
end

---@param seconds number between two checks of the connection
---@return self
function SocketTCP:setTickTime(seconds)
    timing.tick = seconds
    return self
end

---@param seconds number after which an attempt has failed
---@return self
function SocketTCP:setConnFailTime(seconds)
    timing.giveUp = seconds
    return self
end

---@param seconds number from a failure to the next attempt
---@return self
function SocketTCP:setReconnTime(seconds)
    timing.retry = seconds
    return self
end

---@param connection cc.net.SocketTCP
local function giveUp(connection)
    connection:close()
    connection:dispatchEvent({ name = SocketTCP.EVENT_CONNECT_FAILURE })
    if connection.isRetryConnect then
        printInfo("%s._reconnect", connection.name)
        scheduler.performWithDelayGlobal(handler(connection, connection.connect), timing.retry)
    end
end

---Starts an attempt. An argument that is left out stays as it was.
---@param host string?
---@param port integer?
---@param retries boolean?
function SocketTCP:connect(host, port, retries)
    self.host, self.port = host or self.host, port or self.port
    if retries ~= nil then
        self.isRetryConnect = retries
    end
    assert(self.host or self.port, "Host and port are necessary!")

    local waited = 0
    self.tcp = socket.tcp()
    self.connectTimeTickScheduler = scheduler.scheduleGlobal(function()
        waited = waited + timing.tick
        if waited >= timing.giveUp then
            waited = 0
            giveUp(self)
        end
    end, timing.tick)
end

---Always raises an error, since there is never a connection.
function SocketTCP:send()
    assert(self.isConnected, self.name .. " is not connected.")
end

---Ends an attempt. As in quick, it is an error to call this before the first.
function SocketTCP:close()
    self.tcp:close()
    scheduler.unscheduleGlobal(self.connectTimeTickScheduler)
    self:dispatchEvent({ name = SocketTCP.EVENT_CLOSE })
end

---Stops the retries, but not an attempt that is under way. It too needs a `connect` before it.
function SocketTCP:disconnect()
    self.tcp:shutdown()
    self:dispatchEvent({ name = SocketTCP.EVENT_CLOSED })
    self.isRetryConnect = false
end

return SocketTCP
