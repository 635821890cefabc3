-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local csb, show = require("csb"), require("show")

local function skin(name, visible)
    return { "SingleNode", name = name, visible = visible, size = { 10, 20 } }
end
local hand = { "BoneNode", skin("glove"), name = "hand", position = { 30, 0 }, opacity = 100 }
local arm = { "BoneNode", skin("bare"), skin("sleeve", false), hand, name = "arm", length = 30 }
local tree = { "SkeletonNode", arm, opacity = 50, position = { 5, 5 } }
local skeleton = cc.CSLoader:createNode(csb.save("Doll.csb", { tree = tree }))

arm, hand = skeleton:getBoneNode("arm"), skeleton:getAllSubBonesMap().hand
show(
    skeleton,
    arm,
    hand:getRootSkeletonNode() == skeleton,
    ccs.BoneNode:create():getRootSkeletonNode()
)
-- prints: ccs.SkeletonNode ccs.BoneNode true nil
show(skeleton:getChildBones(), skeleton:getAllSubBones(), skeleton:getAllSubSkins(), arm:getSkins())
-- prints: #1 #2 #3 #2
show(hand:getVisibleSkinsRect(), hand:getBoundingBox(), skeleton:getBoundingBox())
-- prints: (0,0,10,20) (30,0,10,20) (5,5,40,20)

-- A skin takes its colour from its own bone alone.
local glove, bare = hand:getSkins()[1], arm:getSkins()[1]
show(glove:getDisplayedOpacity(), bare:getDisplayedOpacity()) -- prints: 100 255

local function worn()
    local names = {}
    for index, it in ipairs(arm:getVisibleSkins()) do
        names[index] = it:getName()
    end
    print(table.concat(names, " "))
end
worn() -- prints: bare
arm:displaySkin("sleeve", false)
worn() -- prints: bare sleeve
skeleton:addSkinGroup("summer", { arm = "bare" })
skeleton:changeSkins("summer")
worn() -- prints: bare
local armour = cc.Sprite:create("tile.png"):setName("armour")
arm:addSkin(armour, true, true)
worn() -- prints: armour
arm:displaySkin(arm:getSkins()[1], true)
worn() -- prints: bare

show(arm:getBlendFunc(), armour:getBlendFunc()) -- prints: (770,771) (770,771)
arm:setBlendFunc({ src = 770, dst = 1 })
show(armour:getBlendFunc()) -- prints: (770,1)

arm:setDebugDrawWidth(4):setDebugDrawColor(cc.c4f(1, 0, 0, 1)):setDebugDrawEnabled(false)
show(
    arm:getDebugDrawLength(),
    arm:getDebugDrawWidth(),
    arm:getDebugDrawColor(),
    arm:isDebugDrawEnabled()
)
-- prints: 30 4 (1,0,0) false
