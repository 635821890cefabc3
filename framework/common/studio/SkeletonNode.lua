-- The members of `ccs.SkeletonNode` that go by the names of its bones.

local engine = require("moonlens.studio.engine")

local SkeletonNode = {}

---For each skeleton, its outfits by name.
---@type table<userdata, table<string, table<string, string>>>
local outfits = require("moonlens.studio.states")(function()
    return {}
end)

---@return table<string, cc.Node>
function SkeletonNode:getAllSubBonesMap()
    local bones = {}
    for _, bone in ipairs(engine.getAllSubBones(self)) do
        local name = engine.getName(bone)
        bones[name] = bones[name] or bone
    end
    return bones
end

---@param name string
---@return cc.Node?
function SkeletonNode:getBoneNode(name)
    return SkeletonNode.getAllSubBonesMap(self)[name]
end

---A name that is taken keeps its first outfit.
---@param name string
---@param skins table<string, string> for each bone, the skin that it shows
function SkeletonNode:addSkinGroup(name, skins)
    local copy = {}
    for bone, skin in pairs(skins) do
        copy[bone] = skin
    end
    outfits[self][name] = outfits[self][name] or copy
end

---@param outfit string|table<string, string>
function SkeletonNode:changeSkins(outfit)
    local bones = SkeletonNode.getAllSubBonesMap(self)
    for bone, skin in pairs(type(outfit) == "table" and outfit or outfits[self][outfit] or {}) do
        if bones[bone] then
            engine.displaySkin(bones[bone], skin, true)
        end
    end
end

return SkeletonNode
