local path = os.tmpname()
local folder, name = path:match("^(.*)/(.*)$")

local file = io.open(folder .. "//" .. name, "w")
file:write("kept")
file:close()

for _, between in ipairs({ "/", "/./", "/.." .. folder .. "/" }) do
    file = io.open(folder .. between .. name)
    print(file:read("*a"))
    file:close()
end
--> kept
--> kept
--> kept

print(os.remove(folder .. "/./" .. name), (io.open(path))) --> true  nil
