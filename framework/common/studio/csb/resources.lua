-- The files that a node of Studio 2 refers to. One that is missing is left out.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")

local resources = {}

---@class StudioResource
---@field path string
---@field sheet string
---@field source integer as `ccui.TextureResType`

resources.FILE, resources.FRAME = 0, 1

---@param resource StudioResource
---@return string? path of a file that is there
function resources.file(resource)
    if files.exists(resource.path) then
        return resource.path
    end
    files.warnOfMissing(resource.path)
    return nil
end

---@param resource StudioResource
---@return string? name
---@return integer? source
function resources.picture(resource)
    if resource.source == resources.FILE and files.exists(resource.path) then
        return resource.path, resources.FILE
    elseif files.frame(resource.path) then
        return resource.path, resources.FRAME
    end
    files.warnOfMissing(resource.path)
    return nil
end

---Gives a widget a picture, by one of its `load…` methods.
---@param widget ccui.Widget
---@param method string
---@param resource StudioResource
function resources.load(widget, method, resource)
    local name, source = resources.picture(resource)
    if name then
        engine[method](widget, name, source)
    end
end

return resources
