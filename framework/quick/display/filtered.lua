-- Sprites with filters on them.

---@param source ImageSource
---@param filters (string|string[]|cc.Ref|cc.Ref[])? one filter or several, or their names
---@param parameters table? for filters that are given by name, as `filter.newFilter` takes them
---@return cc.Sprite
function display.newFilteredSprite(source, filters, parameters)
    local areSeveral = type(filters) == "table" or tolua.type(filters) == "CCArray"
    local Class = areSeveral and cc.FilteredSpriteWithMulti or cc.FilteredSpriteWithOne
    local sprite = display.newSprite(source, nil, nil, { class = Class }) --[[@as table]]

    if type(filters) == "table" then
        assert(#filters > 1, "display.newFilteredSprite() - Please give me 2 or more filters!")
        local areNames = type(filters[1]) == "string"
        sprite:setFilters(areNames and filter.newFilters(filters, parameters or {}) or filters)
    elseif areSeveral then
        sprite:setFilters(filters)
    elseif type(filters) == "string" then
        sprite:setFilter(filter.newFilter(filters, parameters))
    elseif filters then
        sprite:setFilter(filters)
    end
    return sprite
end

---@param source ImageSource
---@param weights number[]? of red, green and blue
---@return cc.Sprite
function display.newGraySprite(source, weights)
    return display.newFilteredSprite(source, "GRAY", weights)
end
