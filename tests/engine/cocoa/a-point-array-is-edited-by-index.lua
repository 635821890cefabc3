-- run: --dialect quick2 --frames 1
local function xs(points)
    local list = {}
    for index = 0, points:count() - 1 do
        list[#list + 1] = points:get(index).x
    end
    return table.concat(list, " ")
end

local points = CCPointArray:create(3)
points:add(CCPoint(1, 0))
points:add(CCPoint(2, 0))
points:insert(CCPoint(3, 0), 1)
points:replace(CCPoint(4, 0), 0)
print(xs(points), xs(points:reverse())) -- prints: 4 3 2 2 3 4
points:remove(1)
points:reverseInline()
print(xs(points)) -- prints: 2 4

local polygon = CCPolygonShape:create(points:fetchPoints())
polygon:setClose(true)
print(polygon:isClose()) -- prints: true
points:removeAll()
print(points:count()) -- prints: 0
