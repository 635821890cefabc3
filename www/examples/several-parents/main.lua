local inherit = require("inherit")

-- A diamond: Swimmer and Flyer are both Animals, and a duck is both of them.
local Animal = { name = "Animal", parents = {} }
function Animal:escape()
    return "runs away"
end

local Swimmer = inherit.depthFirst("Swimmer", Animal)
function Swimmer:feed()
    return "dives for weeds"
end

local Flyer = inherit.depthFirst("Flyer", Animal)
function Flyer:escape()
    return "flies away"
end

local function show(Class)
    local names = {}
    for index, ancestor in ipairs(Class.order) do
        names[index] = ancestor.name
    end
    print(Class.name .. " searches " .. table.concat(names, ", "))

    local duck = setmetatable({}, { __index = Class })
    print("", "It " .. duck:feed())
    print("", "It " .. duck:escape())
end

-- Animal is reached through Swimmer, before Flyer has had its turn.
show(inherit.depthFirst("Mallard", Swimmer, Flyer))

-- Here a shared ancestor waits until all of its heirs have been asked.
show(inherit.heirsFirst("Teal", Swimmer, Flyer))
