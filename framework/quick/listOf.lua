---The engine gives lists of objects as tables in 3.x, and as CCArrays in 2.x.
---@param objects any
---@return any[]
return function(objects)
    if type(objects) == "table" then
        return objects
    end

    local list = {}
    for index = 1, objects:count() do
        list[index] = objects:objectAtIndex(index - 1)
    end
    return list
end
