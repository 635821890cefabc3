local function down(n)
    if n == 0 then
        error("bottom")
    end
    down(n - 1)
end
local thread = coroutine.create(down)
coroutine.resume(thread, 40)
local before, after = debug.traceback(thread):match("(.*)\n\t%.%.%.(.*)")
print(select(2, before:gsub("\n", "")), select(2, after:gsub("\n", ""))) --> 12  10
