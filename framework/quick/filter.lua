-- Filters by name. They are shaders, which a canvas cannot run, so the engine says once that they
-- are not drawn.

local filter = {}

---Each name's class, and how many parameters it takes if the number is fixed.
local KINDS = {
    GRAY = { "GrayFilter" },
    SEPIA = { "SepiaFilter" },
    RGB = { "RGBFilter", 3 },
    HUE = { "HueFilter", 1 },
    BRIGHTNESS = { "BrightnessFilter", 1 },
    SATURATION = { "SaturationFilter", 1 },
    CONTRAST = { "ContrastFilter", 1 },
    EXPOSURE = { "ExposureFilter", 1 },
    GAMMA = { "GammaFilter", 1 },
    HAZE = { "HazeFilter", 2 },
    GAUSSIAN_VBLUR = { "GaussianVBlurFilter", 1 },
    GAUSSIAN_HBLUR = { "GaussianHBlurFilter", 1 },
    ZOOM_BLUR = { "ZoomBlurFilter", 3 },
    MOTION_BLUR = { "MotionBlurFilter", 2 },
    SHARPEN = { "SharpenFilter", 2 },
    MASK = { "MaskFilter", 1 },
    DROP_SHADOW = { "DropShadowFilter", 1 },
    CUSTOM = { "CustomFilter" },
}

local WRONG_COUNT = "filter.newFilter() - the parameters have a wrong amount! Expect %d, get %d."

---@param name string such as "GRAY" or "HUE"
---@param parameters (number[]|string)? for "CUSTOM", a JSON text
---@return cc.Ref
function filter.newFilter(name, parameters)
    local className, count = unpack(KINDS[name] or {})
    local Class = assert(cc[className], "filter.newFilter() - filter " .. name .. " is not found.")
    if type(parameters) ~= "table" then
        return Class:create(parameters)
    end
    if count and #parameters > 0 and #parameters ~= count then
        error(WRONG_COUNT:format(count, #parameters), 2)
    end
    return Class:create(unpack(parameters))
end

---@param names string[]
---@param parameters table[] one list for each name
---@return cc.Ref[] filters in quick 2, a `CCArray`
function filter.newFilters(names, parameters)
    assert(
        #names == #parameters,
        "filter.newFilters() - Please ensure the filters and the parameters have the same amount."
    )
    local filters = {}
    for index, name in ipairs(names) do
        filters[index] = filter.newFilter(name, parameters[index])
    end
    if not cc.Array then
        return filters
    end
    local array = cc.Array:create()
    for _, made in ipairs(filters) do
        array:addObject(made)
    end
    return array
end

return filter
