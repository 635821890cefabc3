local object = {}
function object:method()
    coroutine.yield()
end
local function tail()
    return object:method()
end
function global()
    tail()
end
local thread = coroutine.create(function()
    global()
end)
coroutine.resume(thread)
print(debug.traceback(thread, "message"))
--> message
--> stack traceback:
-->   [C]: in function 'yield'
-->   traceback.lua:3: in function <traceback.lua:2>
-->   (tail call): ?
-->   traceback.lua:9: in function 'global'
-->   traceback.lua:12: in function <traceback.lua:11>
print(debug.traceback(thread, "from level 3", 3))
--> from level 3
--> stack traceback:
-->   traceback.lua:9: in function 'global'
-->   traceback.lua:12: in function <traceback.lua:11>
print(debug.traceback(object) == object) --> true
