local function where(name)
    return select(2, pcall(loadstring("error('x')", name)))
end

print(where("=as is"), where("@file.lua"), where("text"), where(nil))
--> as is:1: x  file.lua:1: x  [string "text"]:1: x  [string "error('x')"]:1: x
print(where("first\nsecond")) --> [string "first..."]:1: x
print(where("=" .. ("a"):rep(80)))
--> aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa:1: x
print(where("@" .. ("a"):rep(80) .. ".lua"))
--> ...aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.lua:1: x
print(where(("a"):rep(80))) --> [string "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa..."]:1: x
print(select(2, loadstring("?", ("a"):rep(80))))
--> [string "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa..."]:1: unexpected symbol near '?'
