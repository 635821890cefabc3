local worker = coroutine.create(function(a, b)
    local c, d = coroutine.yield(a + b)
    return c, d, coroutine.yield()
end)
print(coroutine.resume(worker, 1, 2)) --> true  3
print(coroutine.resume(worker, "c")) --> true
print(coroutine.resume(worker, "e", "f")) --> true  c  nil  e  f
print(coroutine.resume(worker)) --> false  cannot resume dead coroutine
