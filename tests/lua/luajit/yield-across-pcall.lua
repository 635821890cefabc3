local step = coroutine.wrap(function()
    local _, first = pcall(coroutine.yield, "in pcall")
    return xpcall(function()
        error(first .. coroutine.yield("in xpcall"), 0)
    end, string.upper)
end)
print(step()) --> in pcall
print(step("a")) --> in xpcall
print(step("b")) --> false  AB
