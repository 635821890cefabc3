local runs, saved = 0, nil
local function make()
    local proxy = newproxy(true)
    getmetatable(proxy).__gc = function(self)
        runs, saved = runs + 1, self
    end
end

make()
collectgarbage()
print(runs, type(saved)) --> 1  userdata
saved = nil
collectgarbage()
print(runs, type(saved)) --> 1  nil
