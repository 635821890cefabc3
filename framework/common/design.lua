-- The size of window that a project's config.lua asks for.

local design = {}

---The designed size, turned if CONFIG_SCREEN_ORIENTATION says that the device is held otherwise.
---@param default cc.Size? stands in for a design that is not configured
---@return cc.Size?
function design.quickWindow(default)
    local width, height = rawget(_G, "CONFIG_SCREEN_WIDTH"), rawget(_G, "CONFIG_SCREEN_HEIGHT")
    local size = width and height and { width = width, height = height } or default
    local orientation = tostring(rawget(_G, "CONFIG_SCREEN_ORIENTATION")):lower()
    if size and orientation == (size.width > size.height and "portrait" or "landscape") then
        return { width = size.height, height = size.width }
    end
    return size
end

---@return cc.Size? size nil if there is no CC_DESIGN_RESOLUTION
function design.stockWindow()
    local resolution = rawget(_G, "CC_DESIGN_RESOLUTION")
    if type(resolution) ~= "table" then
        return nil
    end
    local now = cc.Director:getInstance():getWinSize()
    return { width = resolution.width or now.width, height = resolution.height or now.height }
end

return design
