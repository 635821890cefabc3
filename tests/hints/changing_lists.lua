-- run: --dialect plain
local crumbs = { 1, 2, 2, 3 }
for index = 1, #crumbs do
    if crumbs[index] == 2 then
        table.remove(crumbs, index) -- hint: removed-while-iterating
    end
end
print(#crumbs) -- prints: 3

-- The removal is in another function than the loop.
local ants = { "a", "b", "c", "d" }
local function dismiss(ant)
    for index, other in ipairs(ants) do
        if other == ant then
            table.remove(ants, index) -- hint: removed-while-iterating
            return
        end
    end
end
for _, ant in ipairs(ants) do
    dismiss(ant)
end
print(#ants) -- prints: 2

-- A search for one item loses nothing by going on, and draining a list skips nothing.
local guests, leaving = { "Ann", "Bo", "Cy" }, "Ann"
for index, guest in ipairs(guests) do
    if guest == leaving then
        table.remove(guests, index)
    end
end
for _ = 1, #guests do
    table.remove(guests, 1)
end
print(#guests) -- prints: 0
