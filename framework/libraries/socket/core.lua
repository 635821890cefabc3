---Programs use LuaSocket mostly for its clock.
local socket = {}

local startTime = os.time() - math.floor(os.clock())

---@return number seconds since 1970, with a fraction
function socket.gettime()
    return startTime + os.clock()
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

return require("moonlens.unsupported")(
    socket,
    "socket",
    { "tcp", "udp", "connect", "bind", "select", "sleep" }
)
