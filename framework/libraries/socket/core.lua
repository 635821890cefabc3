-- LuaSocket, on a computer that is offline. Programs use it mostly for its clock.

local Tcp = require("moonlens.offline.Tcp")

local socket = { gettime = require("moonlens.clock"), tcp = Tcp.new }

---@param address string
---@param port integer
---@return nil connection
---@return string problem
function socket.connect(address, port)
    return Tcp.new():connect(address, port)
end

---A game's own copy of LuaSocket's socket.lua calls this as it loads.
---@param finalize fun()? called before the error is raised
---@return fun(result: any, ...): ... try raises its second argument if the first is not true
function socket.newtry(finalize)
    return function(result, ...)
        if not result and finalize then
            pcall(finalize)
        end
        return assert(result, ...)
    end
end

-- As Lua 5.1's libraries in C do, it also makes itself a global, and games rely on that.
if rawget(_G, "socket") == nil then
    rawset(_G, "socket", socket)
end

return require("moonlens.unsupported")(
    socket,
    "socket",
    { "tcp6", "udp", "bind", "select", "sleep" }
)
