print(math.log(8, 2), ("ab"):rep(3, ","), ("a b"):match("%g+")) --> 3  ab,ab,ab  a
print(load("return x + 1", "sum", "t", { x = 1 })()) --> 2
print(loadstring("return 1", "sum", "b")) --> nil  attempt to load chunk with wrong mode
print(table.concat(table.move({ 1, 2, 3 }, 1, 3, 2), " ")) --> 1 1 2 3
print(select(2, pcall(assert, false, { "a table" }))[1]) --> a table
print(coroutine.isyieldable(), coroutine.wrap(coroutine.isyieldable)()) --> false  true
print(package.searchpath("greeting", "tests/lua/support/?.lua")) --> tests/lua/support/greeting.lua
print(next == pairs({}), table.setn, table.pack, table.unpack, rawlen) --> true  nil  nil  nil  nil
collectgarbage("stop")
print(collectgarbage("isrunning")) --> false
collectgarbage("restart")
print(collectgarbage("isrunning")) --> true
