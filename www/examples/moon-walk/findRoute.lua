local STEPS = { cc.p(1, 0), cc.p(-1, 0), cc.p(0, 1), cc.p(0, -1) }

-- The cells of a shortest walk, without the first. It is empty if there is no way.
return function(level, from, to)
    local function keyOf(cell)
        return cell.x .. "," .. cell.y
    end

    -- The search spreads out from the goal, so each cell learns its next step towards it.
    local nextOf = { [keyOf(to)] = false }
    local queue = level:kindAt(to) == "wall" and {} or { to }
    while #queue > 0 and nextOf[keyOf(from)] == nil do
        local cell = table.remove(queue, 1)
        for _, step in ipairs(STEPS) do
            local neighbour = cc.pAdd(cell, step)
            if nextOf[keyOf(neighbour)] == nil and level:kindAt(neighbour) ~= "wall" then
                nextOf[keyOf(neighbour)] = cell
                table.insert(queue, neighbour)
            end
        end
    end

    local route = {}
    local cell = nextOf[keyOf(from)]
    while cell do
        table.insert(route, cell)
        cell = nextOf[keyOf(cell)]
    end
    return route
end
