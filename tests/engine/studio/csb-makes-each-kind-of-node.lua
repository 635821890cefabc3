-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

local hero = {
    "Sprite",
    name = "hero",
    file = "hero.png",
    size = { 5, 5 },
    anchor = { 0.5, 0 },
    position = { 10, 20 },
    scale = { 2, -1 },
    rotation = { 30, 45 },
    z = 3,
    tag = 7,
    opacity = 128,
    color = { 255, 0, 10 },
    flipX = true,
    blend = { 770, 1 },
    actionTag = -42,
    custom = "boss",
}
local group = { "SingleNode", hero, name = "group", anchor = { 0.5, 0.5 }, visible = false }
local sound = { "SimpleAudio", name = "sound", file = "pop.wav", loops = true }
local tree = { "Node", group, sound, { "Particle", name = "dust" }, size = { 960, 640 } }

local heard = {}
local root = cc.CSLoader:createNode(csb.save("Scene.csb", { tree = tree }), function(node)
    heard[#heard + 1] = node:getName()
end)
show(root, root:getContentSize(), table.concat(heard, " "))
-- prints: cc.Node (960,640) hero group sound dust

-- A plain node that was centred keeps its anchor at its corner.
local node = root:getChildByName("group")
show(node:getAnchorPoint(), node:isVisible(), node:isCascadeOpacityEnabled(), node:getTag())
-- prints: (0,0) false true 0

local sprite = node:getChildByTag(7)
local texture = cc.Director:getInstance():getTextureCache():addImage("hero.png")
show(sprite, sprite:getContentSize().width == texture:getContentSize().width, sprite:getPosition())
-- prints: cc.Sprite true 10 20
show(sprite:getAnchorPoint(), sprite:getScaleX(), sprite:getScaleY(), sprite:getLocalZOrder())
-- prints: (0.5,0) 2 -1 3
show(sprite:getRotationSkewX(), sprite:getRotationSkewY(), sprite:getColor(), sprite:getOpacity())
-- prints: 30 45 (255,0,10) 128
show(sprite:isFlippedX(), sprite:isFlippedY(), sprite:getBlendFunc()) -- prints: true false (770,1)

local data = sprite:getComponent("ComExtensionData")
show(data, data:getActionTag(), data:getCustomProperty(), data:getOwner() == sprite)
-- prints: ccs.ComExtensionData -42 boss true

local audio = root:getChildByName("sound"):getComponent("playable_extension")
show(audio, audio:getFile(), audio:isLoop()) -- prints: ccs.ComAudio pop.wav true

-- Particles with no file are a plain node.
show(root:getChildByName("dust")) -- prints: cc.Node

local filled = cc.CSLoader:createNodeWithVisibleSize(csb.save("Small.csb", { tree = { "Node" } }))
show(filled:getContentSize()) -- prints: (960,640)
