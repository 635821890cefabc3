-- Studio can publish a layout as Lua, whose create gives a root and an animation.
-- This file has that shape, without the length of a real export.
local Victory = {}

local function add(parent, name, node, x, y)
    node:setName(name)
    node:setCascadeOpacityEnabled(true)
    return node:move(x, y):addTo(parent)
end

local function buildNodes()
    local root = cc.Node:create()
    local card = add(root, "card", cc.Node:create(), 480, 340)
    add(card, "panel", ccui.Scale9Sprite:create("panel.png"), 0, 0):setContentSize(520, 400)
    add(card, "title", ccui.Text:create("Level complete", "Arial", 44), 0, 135)
    add(card, "score", ccui.Text:create("", "Arial", 32), 0, -55)
    add(card, "again", ccui.Button:create("button.png", "button-pressed.png"), 0, -135)
    for index = 1, 3 do
        add(card, "star" .. index, cc.Sprite:create("star.png"), (index - 2) * 130, 35)
    end
    return root, card
end

-- Each kind of key frame has a class of its own, and its own setters.
local FRAMES = {
    position = function(x, y)
        local frame = ccs.PositionFrame:create()
        frame:setPosition(cc.p(x, y))
        return frame
    end,
    scale = function(scale)
        local frame = ccs.ScaleFrame:create()
        frame:setScale(scale)
        return frame
    end,
    rotation = function(degrees)
        local frame = ccs.RotationFrame:create()
        frame:setRotation(degrees)
        return frame
    end,
    event = function(name)
        local frame = ccs.EventFrame:create()
        frame:setEvent(name)
        return frame
    end,
}

-- One timeline changes one property of one node. Each key is a frame's number, and its values.
local function animate(animation, node, property, keys)
    local timeline = ccs.Timeline:create()
    for _, key in ipairs(keys) do
        local frame = FRAMES[property](unpack(key, 2))
        frame:setFrameIndex(key[1])
        frame:setTween(property ~= "event")
        timeline:addFrame(frame)
    end
    animation:addTimeline(timeline)
    timeline:setNode(node)
end

function Victory.create()
    local root, card = buildNodes()

    -- The three animations are three stretches of the same frames.
    local animation = ccs.ActionTimeline:create()
    animation:setDuration(250)
    animation:addAnimationInfo({ name = "enter", startIndex = 0, endIndex = 100 })
    animation:addAnimationInfo({ name = "idle", startIndex = 100, endIndex = 220 })
    animation:addAnimationInfo({ name = "leave", startIndex = 220, endIndex = 250 })

    animate(animation, card, "position", {
        { 0, 480, 860 },
        { 16, 480, 315 },
        { 24, 480, 340 },
        { 220, 480, 340 },
        { 228, 480, 365 },
        { 248, 480, -220 },
    })
    animate(animation, card, "event", { { 0, "" }, { 98, "shown" }, { 249, "gone" } })
    for index = 1, 3 do
        local star, at = card:getChildByName("star" .. index), 8 + index * 22
        animate(
            animation,
            star,
            "scale",
            { { 0, 0 }, { at, 0 }, { at + 10, 2.2 }, { at + 18, 1.6 } }
        )
        animate(animation, star, "rotation", { { 100, 0 }, { 130, 14 }, { 190, -14 }, { 220, 0 } })
        animate(animation, star, "event", { { 0, "" }, { at + 10, "star" } })
    end
    return { root = root, animation = animation }
end

return Victory
