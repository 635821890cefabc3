-- `ccs.ActionTimelineCache`. Its `create…` functions give a clone, and its `load…` the model itself.

local engine = require("moonlens.studio.engine")
local host = require("moonlens.studio.host")
local timelines = require("moonlens.studio.timelines")

local Cache = {}

---@return cc.Ref
function Cache.getInstance()
    return host.singleton(ccs.ActionTimelineCache)
end

function Cache.init() end

Cache.purge, Cache.destroyInstance = timelines.forgetAll, timelines.forgetAll

---@param name string
function Cache.removeAction(_, name)
    timelines.forget(name)
end

---@param name string
---@param json string?
---@return cc.Action
function Cache.loadAnimationActionWithContent(_, name, json)
    return timelines.model(name, json)
end

Cache.loadAnimationActionWithFile = Cache.loadAnimationActionWithContent
Cache.loadAnimationActionWithFlatBuffersFile = Cache.loadAnimationActionWithContent

---@param name string
---@param json string?
---@return cc.Action
function Cache.createActionFromContent(_, name, json)
    return engine.clone(timelines.model(name, json))
end

Cache.createAction = Cache.createActionFromContent
Cache.createActionFromJson = Cache.createActionFromContent
Cache.createActionWithFlatBuffersFile = Cache.createActionFromContent

return Cache
