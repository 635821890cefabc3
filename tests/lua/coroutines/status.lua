local outer
outer = coroutine.create(function()
    local seen = coroutine.wrap(function()
        return coroutine.status(outer)
    end)()
    coroutine.yield(coroutine.status(outer), seen, coroutine.running() == outer)
    return coroutine.resume(outer)
end)
print(coroutine.status(outer), coroutine.running()) --> suspended  nil
print(coroutine.resume(outer)) --> true  running  normal  true
print(coroutine.resume(outer)) --> true  false  cannot resume running coroutine
print(coroutine.status(outer)) --> dead
