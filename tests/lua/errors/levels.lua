local function fail(level)
    error("failed", level)
end
local function caller(level)
    fail(level)
end
local function tail(level)
    return fail(level)
end

print(pcall(caller)) --> false  levels.lua:2: failed
print(pcall(caller, 0)) --> false  failed
print(pcall(caller, 2)) --> false  levels.lua:5: failed
print(pcall(caller, 3)) --> false  failed
print(pcall(caller, 50)) --> false  failed
print(pcall(tail, 2)) --> false  failed
