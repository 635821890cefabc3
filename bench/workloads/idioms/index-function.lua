-- A class with two parents finds its members through a function.
local Walker, Swimmer = { legs = 2, pace = 3 }, { fins = 4 }
local duck = setmetatable({ steps = 0 }, {
    __index = function(_, key)
        return Walker[key] or Swimmer[key]
    end,
})
for _ = 1, 1000000 do
    duck.steps = duck.steps + duck.legs * duck.pace - duck.fins
end
print(duck.steps)
