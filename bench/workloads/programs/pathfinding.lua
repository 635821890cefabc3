-- Walkers, each a coroutine, that find their way over a grid with a binary heap.
local Heap = class()
function Heap:ctor()
    self.items = {}
end
function Heap:push(item)
    local items, at = self.items, #self.items + 1
    while at > 1 and item < items[math.floor(at / 2)] do
        items[at], at = items[math.floor(at / 2)], math.floor(at / 2)
    end
    items[at] = item
end
function Heap:pop()
    local items = self.items
    local first, last, at = items[1], table.remove(items), 1
    while at * 2 <= #items do
        local child = at * 2
        if child < #items and items[child + 1] < items[child] then
            child = child + 1
        end
        if not (items[child] < last) then
            break
        end
        items[at], at = items[child], child
    end
    if #items > 0 then
        items[at] = last
    end
    return first
end

local Step = class()
function Step:ctor(cell, cost)
    self.cell, self.cost = cell, cost
end
function Step.__lt(a, b)
    return a.cost < b.cost
end

local Cell = class()
function Cell:ctor(toll)
    self.toll, self.neighbours = toll, {}
end
function Cell:link(other)
    if other then
        table.insert(self.neighbours, other)
        table.insert(other.neighbours, self)
    end
end

local SIZE, cells = 50, {}
for i = 1, SIZE * SIZE do
    cells[i] = Cell.new(i * i % 7 + 1)
    cells[i]:link(cells[i - SIZE])
    cells[i]:link(i % SIZE ~= 1 and cells[i - 1])
end

local function explore(start)
    return coroutine.wrap(function()
        local open, seen = Heap.new(), { [start] = true }
        open:push(Step.new(start, 0))
        for step in Heap.pop, open do
            coroutine.yield(step.cost)
            for _, cell in ipairs(step.cell.neighbours) do
                if not seen[cell] then
                    seen[cell] = true
                    open:push(Step.new(cell, step.cost + cell.toll))
                end
            end
        end
    end)
end

local total = 0
for walker = 1, 25 do
    for cost in explore(cells[walker * 97]) do
        total = total + cost
    end
end
print(total)
