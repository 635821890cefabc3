local read
local step = coroutine.wrap(function()
    local value = { "first" }
    read = function()
        return value[1]
    end
    coroutine.yield()
    value = { "second" }
    coroutine.yield()
end)
step()
print(read()) --> first
step()
step = nil
collectgarbage()
print(read()) --> second
