local path = "tests/lua/support/greeting.lua"
print(dofile(path).text) --> hello
assert(io.open(path, "w")):write("return 'changed'")
print(dofile(path)) --> changed
print(os.remove(path), (io.open(path))) --> true  nil
