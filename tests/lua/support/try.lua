local function pack(...)
    return { count = select("#", ...), ... }
end

--- Runs an expression list or a chunk named `code`, and prints its values or its error.
return function(code)
    local chunk, problem = loadstring("return " .. code, "=code")
    if not chunk then
        chunk, problem = loadstring(code, "=code")
    end
    if not chunk then
        return print(problem)
    end
    local outcome = pack(pcall(chunk))
    print(unpack(outcome, 2, outcome.count))
end
