-- The timeline of each file, built once and then cloned.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")

local timelines = {}

---Each is retained.
---@type table<string, cc.Action>
local models = {}

---@param document table a decoded `.csb` file
function timelines.checkIsStudio2(document)
    if not (document.tree and document.sheets and document.action) then
        error("Cocos Studio 1.6 wrote it, so it is for ccs.GUIReader or ccs.SceneReader", 0)
    end
end

---@param name string
---@param json string? the file's text, if it is not to be read
---@return cc.Action model which every later call shares
function timelines.model(name, json)
    if not models[name] or tolua.isnull(models[name]) then
        models[name] = files.within(name, function()
            local document = json and files.decodeJson(json) or files.read(name)
            if json or not files.isBinary(name) then
                return require("moonlens.studio.json.action")(document)
            end
            timelines.checkIsStudio2(document)
            return require("moonlens.studio.csb.action")(document)
        end)
        engine.retain(models[name])
    end
    return models[name]
end

---@param name string
function timelines.forget(name)
    if models[name] and not tolua.isnull(models[name]) then
        engine.release(models[name])
    end
    models[name] = nil
end

function timelines.forgetAll()
    for name in pairs(models) do
        timelines.forget(name)
    end
end

return timelines
