local order, proxies = {}, {}
local function add(name)
    proxies[name] = newproxy(true)
    getmetatable(proxies[name]).__gc = function()
        order[#order + 1] = name
    end
end

add("a")
add("b")
add("c")
proxies = nil
collectgarbage()
print(table.concat(order, " ")) --> c b a
