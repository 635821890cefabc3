local defaults = { speed = 2, drag = 1 }
local preset = setmetatable({ mass = 3 }, { __index = defaults })
local body = setmetatable({ travelled = 0 }, { __index = preset })
for _ = 1, 3000000 do
    body.travelled = body.travelled + body.speed * body.mass - body.drag
end
print(body.travelled)
