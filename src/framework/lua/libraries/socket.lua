---Programs use LuaSocket mostly for its clock.
local socket = {}

local startTime = os.time() - math.floor(os.clock())

---@return number seconds since 1970, with a fraction
function socket.gettime()
    return startTime + os.clock()
end

return require("moonlens.unsupported")(
    socket,
    "socket",
    { "tcp", "udp", "connect", "bind", "select", "sleep" }
)
