print(math.mod(7, 4), string.gfind == string.gmatch) --> 3  true

-- What Lua 5.1 gives on Linux.
math.randomseed(42)
print(math.random(100), math.random(10, 20)) --> 4  13
