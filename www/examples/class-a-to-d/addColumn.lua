local FOUND, MISSED = cc.c3b(130, 230, 160), cc.c3b(255, 190, 110)

-- Draws an instance under its class and that class's parent, and returns a function that reports.
local function addColumn(scene, x, names, link)
    local function write(text, size, y)
        return display.newTTFLabel({ text = text, size = size, x = x, y = y }):addTo(scene)
    end

    for index, name in ipairs(names) do
        local y = 135 + index * 140
        display.newScale9Sprite("panel.png", x, y, cc.size(260, 76)):addTo(scene)
        write(name, 34, y)
        if index < #names then
            write("↑ " .. link, 26, y + 70)
        end
    end

    local fieldLabel, methodLabel = write("", 28, 195), write("", 28, 150)
    return function(field, method)
        fieldLabel:setString(names[1] .. ".field: " .. field)
        methodLabel:setString(names[1] .. ".greet: " .. type(method))
        methodLabel:setColor(method and FOUND or MISSED)
    end
end

return addColumn
